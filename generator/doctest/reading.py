"""Reads the shell blocks out of what a reader gets: Markdown, HTML and install.sh."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer
from sybil import Document, Region
from sybil.parsers.markdown.lexers import RawFencedCodeBlockLexer

from generator.findings import Place
from generator.model.markdown import SHELL_LANGUAGES, fence_language
from generator.shell import syntax

# Sybil's stock parser silently skips a fence with anything after "bash".
_FENCES = RawFencedCodeBlockLexer(re.compile(r"(?P<info>[^\n]*)\n"))


@dataclass(frozen=True)
class ExtractedBlock:
    step: str
    role: str
    text: str
    place: Place = field(compare=False)
    """Of its first line."""

    @property
    def label(self) -> str:
        return f"{self.step}:{self.role}" if self.step else self.role or "shell"


@dataclass(frozen=True)
class Script:
    languages: list[str]
    blocks: list[ExtractedBlock]


def read(file: Path) -> str:
    """Without the newline translation that would hide a changed byte."""
    return file.read_bytes().decode(errors="replace")


def shell_fences(document: Document) -> Iterator[Region]:
    """A Sybil parser: one region for each shell fence, with a ExtractedBlock as its `parsed`."""
    end = 0
    for region in sorted(_FENCES(document), key=lambda region: region.start):
        if region.start < end:
            continue  # inside a longer fence
        end, info = region.end, region.lexemes["info"]
        if fence_language(info) in SHELL_LANGUAGES:
            # Not the lexer's "source": that is dedented, which would hide added blanks.
            opening, *lines, _ = document.text[region.start : end].split("\n")
            margin = len(re.split("[`~]", opening)[0])
            text = "\n".join(
                line[margin:] if line[:margin].strip(" >") == "" else line for line in lines
            )
            labels = dict(re.findall(r'data-(role|step)="([^"]*)"', info))
            place = Place(Path(document.path), document.text.count("\n", 0, region.start) + 2)
            region.parsed = ExtractedBlock(
                labels.get("step", ""), labels.get("role", ""), text, place
            )
            yield region


def html_blocks(file: Path) -> list[ExtractedBlock]:
    found = []
    page = BeautifulSoup(read(file), "html.parser", parse_only=SoupStrainer("article"))
    for pre in page.find_all("pre"):
        around = pre.parent or pre
        if "language-text" not in around.get_attribute_list("class"):
            step, role = str(around.get("data-step", "")), str(around.get("data-role", ""))
            text = pre.get_text().removesuffix("\n")
            found.append(ExtractedBlock(step, role, text, Place(file, pre.sourceline or 1)))
    return found


def read_script(file: Path) -> Script:
    """Takes the words that the script hands to its runtime, without running any of it."""
    script = Script([], [])
    for command in syntax.walk(syntax.parse(read(file)), "command"):
        name = syntax.text(command.child_by_field_name("name"))
        if name not in ("identity", "setup", "block"):
            continue
        try:
            words = ["".join(shlex.split(word)) for word in syntax.words(command)[1:]]
        except ValueError:
            continue  # a broken quote: the block counts as missing, and shellcheck says why
        place = Place(file, command.start_point.row + 2)
        if name == "identity":
            script.languages.extend(words[2:])
        elif name == "setup":
            script.blocks.append(ExtractedBlock("", "setup", "\n".join(words[2::2]), place))
        elif len(words) > 1:
            script.blocks.append(ExtractedBlock(words[1], words[0], " ".join(words[2:]), place))
    return script
