"""The doctests as a list of cases, which pytest and `runbook test` both run."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from sybil import Document, Example
from sybil.example import SybilFailure

from generator import build, output
from generator.doctest.compare import compare
from generator.doctest.reading import ExtractedBlock, html_blocks, read, read_script, shell_fences
from generator.findings import Place, shown
from generator.shell.shellcheck import Remark, Snippet, shellcheck

# These are advice to a reader; the script does not run them.
_PAGE_ONLY_ROLES = {"call", "resume", "problem"}
_SHARED_FROM_HERE = "\n# ---- From here on, every script of this site is the same."


@dataclass(frozen=True)
class Case:
    name: str
    failure: Callable[[], str]
    """Runs the case. Empty if it passes."""


class Suite:
    """`rendered` is what `runbook render` wrote; `site` and `manual` are optional."""

    def __init__(
        self, rendered: Path, site: Path | None = None, manual: Iterable[Path] = ()
    ) -> None:
        self.rendered, self.site = rendered, site
        self.snippets: list[Snippet] = []
        self.endings: set[str] = set()
        ids = {file.parent.name for file in rendered.glob("scripts/*/install.sh")}
        ids |= {file.parent.name for file in rendered.glob("*/guides/*/index.md")}
        self.cases = [case for guide in sorted(ids) for case in self.guide_cases(guide)]
        for file in (*sorted(rendered.glob("*/troubleshooting/index.md")), *manual):
            name = str(file.relative_to(rendered) if rendered in file.parents else shown(file))
            self.cases += self.block_cases(name, _examples(file), frozenset(), {})
        if not ids:
            self.cases.append(_verdict("guides", f"{Place(rendered)}: there are no guides here"))

    @cached_property
    def remarks(self) -> dict[Snippet, list[Remark]]:
        return shellcheck(self.snippets)

    def guide_cases(self, guide: str) -> Iterator[Case]:
        file = self.rendered / "scripts" / guide / "install.sh"
        if not file.exists():
            yield _verdict(f"{guide}/install.sh", f"{Place(file)}: the script is missing")
            return
        script = read_script(file)
        yield Case(f"{guide}/install.sh", self.linter(self.whole_script(file), Place(file)))
        if not (script.blocks and script.languages):
            yield _verdict(f"{guide}/install.sh/blocks", f"{Place(file)}: no blocks were found")
        pages = self.rendered.glob(f"*/guides/{guide}/index.md")
        first_page: list[ExtractedBlock] = []
        for language in dict.fromkeys([*script.languages, *(page.parts[-4] for page in pages)]):
            name, page = (
                f"{guide}/{language}",
                self.rendered / language / "guides" / guide / "index.md",
            )
            examples = _examples(page) if page.exists() else []
            blocks = [example.parsed for example in examples]
            if not blocks:
                yield _verdict(f"{name}/complete", f"{Place(page)}: no blocks were found")
                continue
            first_page = first_page or blocks
            yield from self.page_cases(name, examples, script.blocks, first_page)
            if self.site:
                is_first = [language] == script.languages[:1]
                html = self.site / ("" if is_first else language) / "guides" / guide / "index.html"
                yield Case(f"{name}/html", partial(_same_in_html, html, blocks))
        if self.site:
            published = self.site / "scripts" / guide / "install.sh"
            yield Case(f"{guide}/published", partial(_same_when_published, published, file))

    def page_cases(
        self,
        name: str,
        examples: list[Example],
        script: list[ExtractedBlock],
        first_page: list[ExtractedBlock],
    ) -> Iterator[Case]:
        blocks: list[ExtractedBlock] = [example.parsed for example in examples]
        wrong: dict[Place, str] = {}
        missing = []
        calls = [block for block in first_page if block.role in _PAGE_ONLY_ROLES]
        for page_only, reference, source in (
            (False, script, "install.sh"),
            (True, calls, "the other page"),
        ):
            ours = [block for block in blocks if (block.role in _PAGE_ONLY_ROLES) == page_only]
            comparison = compare(blocks[0].place.file, ours, reference, source)
            wrong |= {ours[index].place: message for index, message in comparison.wrong.items()}
            missing += comparison.missing
        setup = "\n".join(block.text for block in blocks if block.role == "setup")
        variables = frozenset(re.findall(r"(?:^|; )export (\w+)", setup, re.MULTILINE))
        yield from self.block_cases(name, examples, variables, wrong)
        yield _verdict(f"{name}/complete", "\n".join(missing))

    def block_cases(
        self,
        name: str,
        examples: list[Example],
        variables: frozenset[str],
        wrong: dict[Place, str],
    ) -> Iterator[Case]:
        for number, example in enumerate(examples, 1):
            block: ExtractedBlock = example.parsed
            lint = self.linter(Snippet(block.text, variables), block.place)
            example.region.evaluator = partial(_judge, wrong.get(block.place, ""), lint)
            yield Case(f"{name}/{number}-{block.label}", partial(_evaluate, example))

    def whole_script(self, file: Path) -> Snippet:
        """An ending that is, byte for byte, one already enrolled is not checked a second time."""
        own, mark, ending = read(file).rpartition(_SHARED_FROM_HERE)
        if mark and ending in self.endings:
            return Snippet(own + "\n}")
        self.endings.add(ending)
        return Snippet(own + mark + ending)

    def linter(self, snippet: Snippet, start: Place) -> Callable[[], str]:
        """Enrols the snippet for the one batch that the first case to run sets off."""
        self.snippets.append(snippet)
        return lambda: "\n".join(
            f"{Place(start.file, start.line + one.row, one.column + 1)}: {one.message} [{one.code}]"
            for one in self.remarks[snippet]
        )


def fresh_suite(root: Path, scratch: Path) -> Suite:
    from generator.site.commands import build_site

    rendering = build.render(root)
    output.publish(rendering.plain_files(), scratch / "rendered")
    build_site(rendering, scratch / "site")
    return Suite(scratch / "rendered", scratch / "site", manual_files(root))


def manual_files(root: Path) -> list[Path]:
    return sorted([*root.glob("*.md"), *root.glob("docs/**/*.md")])


def _examples(file: Path) -> list[Example]:
    document = Document(read(file), str(file))
    for region in shell_fences(document):
        document.add(region)
    return list(document.examples())


def _judge(difference: str, lint: Callable[[], str], _: Example) -> str:
    return "\n".join(filter(None, [difference, lint()]))


def _evaluate(example: Example) -> str:
    try:
        example.evaluate()
    except SybilFailure as failure:
        return failure.result
    return ""


def _verdict(name: str, failure: str) -> Case:
    return Case(name, lambda: failure)


def _same_in_html(file: Path, markdown: list[ExtractedBlock]) -> str:
    if not file.exists():
        return f"{Place(file)}: the page is missing"
    comparison = compare(file, html_blocks(file), markdown, "the Markdown")
    return "\n".join([*comparison.wrong.values(), *comparison.missing])


def _same_when_published(file: Path, tested: Path) -> str:
    digest = hashlib.sha256(tested.read_bytes()).hexdigest()
    checksum = file.with_name("install.sh.sha256")
    if not file.exists() or file.read_bytes() != tested.read_bytes():
        return f"{Place(file)}: this is not the script that was tested"
    if not checksum.exists() or read(checksum) != f"{digest}  install.sh\n":
        return f"{Place(checksum)}: this is not the script's hash"
    return ""
