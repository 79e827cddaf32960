"""Matches as install.sh and the troubleshooting page do: on bytes, a line at a time, after
colour codes and NULs are dropped. A carriage return ends a line, and a no-break space, as in a log
copied from a web page, is a space."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import BinaryIO

import re2

from generator.model.problem import Problem

CHUNK = 1 << 20
_OVERLAP = 4096
_COLOUR = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")


@dataclass(frozen=True, order=True)
class Diagnosis:
    rank: int
    offset: int
    id: str
    line: str


def diagnose(log: BinaryIO, problems: Mapping[str, Problem]) -> list[Diagnosis]:
    """Likeliest first. Memory does not grow with the log."""
    if not problems:
        return []
    patterns = _Patterns(problems)
    found: dict[str, Diagnosis] = {}
    offset = 0
    for chunk in _chunks(log):
        for name, start, end in patterns.first_matches(chunk, but_not=set(found)):
            line_start = chunk.rfind(b"\n", 0, start) + 1
            shown = chunk[max(line_start, start - 1000) : end + 1000].partition(b"\n")[0]
            line = shown.decode(errors="replace")
            diagnosis = Diagnosis(problems[name].rank, offset + line_start, name, line)
            found[name] = min(found.get(name, diagnosis), diagnosis)
        offset += len(chunk)
    return sorted(found.values())


class _Patterns:
    """RE2 tries them all in one pass. It refuses counts that multiply to over 1,000, as in
    `(a{40}){30}`, so Python takes such a pattern, a line at a time."""

    def __init__(self, problems: Mapping[str, Problem]) -> None:
        self.options = re2.Options()
        self.options.encoding = re2.Options.Encoding.LATIN1
        self.options.never_nl = True
        self.options.log_errors = False
        self.options.max_mem = 128 << 20
        self.every = re2.Set.SearchSet(self.options)
        self.fast: list[tuple[str, bytes]] = []
        self.slow: list[tuple[str, re.Pattern[bytes]]] = []
        for name, problem in problems.items():
            for pattern in (f"(?m){one}".encode() for one in problem.match):
                try:
                    self.every.Add(pattern)
                    self.fast.append((name, pattern))
                except re2.error:
                    self.slow.append((name, re.compile(pattern)))
        self.every.Compile()

    def first_matches(self, chunk: bytes, but_not: set[str]) -> Iterator[tuple[str, int, int]]:
        """For each pattern that matches: its problem, and where the match starts and ends."""
        for name, pattern in (self.fast[index] for index in self.every.Match(chunk) or []):
            if name not in but_not:
                yield name, *re2.search(pattern, chunk, self.options).span()
        for name, slow in (one for one in self.slow if one[0] not in but_not):
            lines = re.finditer(rb"[^\n]+", chunk)
            matches = (slow.search(chunk, *line.span()) for line in lines)
            if match := next(filter(None, matches), None):
                yield name, *match.span()


def _chunks(log: BinaryIO) -> Iterator[bytes]:
    """Whole lines. One that is longer than a chunk comes in pieces that overlap."""
    rest = b""
    while data := log.read(CHUNK):
        text = rest + data.replace(b"\0", b"").replace(b"\r", b"\n")
        lines, _, rest = text.rpartition(b"\n")
        if len(rest) > CHUNK:
            lines, rest = text, rest[-_OVERLAP:]
        yield _plain(lines)
    yield _plain(rest)


def _plain(text: bytes) -> bytes:
    return _COLOUR.sub(b"", text).replace("\u00a0".encode(), b" ")
