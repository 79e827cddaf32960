"""Lines up two lists of blocks, and says where they part."""

import difflib
import itertools
from dataclasses import dataclass, field
from pathlib import Path

from generator.doctest.reading import ExtractedBlock
from generator.findings import Place


@dataclass
class Comparison:
    wrong: dict[int, str] = field(default_factory=dict)
    """By index in the list that was compared."""
    missing: list[str] = field(default_factory=list)


def compare(
    file: Path, blocks: list[ExtractedBlock], reference: list[ExtractedBlock], name: str
) -> Comparison:
    """`blocks` come from `file`; `name` says what `reference` comes from."""
    result = Comparison()
    matcher = difflib.SequenceMatcher(None, blocks, reference, autojunk=False)
    for kind, start, end, reference_start, reference_end in matcher.get_opcodes():
        if kind == "equal":
            continue
        unmatched = reference[reference_start:reference_end]
        for index in range(start, end):
            block = blocks[index]
            twin = next((other for other in unmatched if other.label == block.label), None)
            if twin:
                unmatched.remove(twin)
                result.wrong[index] = _difference(block, twin)
            else:
                how = "is in another place in" if block in reference else "is not in"
                result.wrong[index] = f"{block.place}: the block {block.label} {how} {name}"
        gap = blocks[min(start, len(blocks) - 1)].place if blocks else Place(file)
        result.missing += [
            f"{gap}: the block {other.label} of {other.place} is missing here"
            for other in unmatched
        ]
    return result


def _difference(block: ExtractedBlock, twin: ExtractedBlock) -> str:
    pairs = itertools.zip_longest(block.text.split("\n"), twin.text.split("\n"))
    row, (ours, theirs) = next((row, pair) for row, pair in enumerate(pairs) if pair[0] != pair[1])
    here, there = (Place(one.place.file, one.place.line + row) for one in (block, twin))
    lines = f"  here:  {ours!r}\n  there: {theirs!r}"
    return f"{here}: the block {block.label} differs from {there}\n{lines}"
