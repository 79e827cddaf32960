"""The final text of each block: an author's shell in the wrapper that makes it safe to paste."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from generator.model import versions
from generator.model.compatibility import Constraint
from generator.model.steps import Download, When
from generator.model.text import Text
from generator.plan.needs import Need
from generator.shell import quoting, syntax

Role = Literal["requires", "skip_if", "run", "verify", "undo"]

_ACTION = '( set -euo pipefail; cd "$WORKDIR"'
# A trap, because `( ... ) && echo PASS` would switch off the block's `set -e`.
_CONDITION = "( set -eu; trap '[ $? = 0 ] && echo PASS || echo FAIL' EXIT; cd {}"


@dataclass(frozen=True, slots=True)
class Block:
    role: Role
    step: str
    head: tuple[str, ...]
    body: tuple[str, ...]
    """What a reader should look at. The page dims the lines around it."""
    tail: tuple[str, ...]
    source: Text
    """The YAML value that the body comes from."""
    authored: bool = True
    """Whether the body is `source`, line for line."""

    @property
    def text(self) -> str:
        return "\n".join([*self.head, *self.body, *self.tail])


def action(role: Role, step: str, shell: Text, when: When) -> Block:
    helpers = snippet("patient-sudo") if syntax.uses_package_manager(shell) else ()
    return Block(role, step, (_ACTION, *_guards(when), *helpers), _lines(shell), (")",), shell)


def condition(role: Role, step: str, shell: Text, when: When, expect: str | None = None) -> Block:
    # A requirement is checked before WORKDIR exists.
    head = (_CONDITION.format("/" if role == "requires" else '"$WORKDIR"'), *_guards(when))
    if expect is None:
        return Block(role, step, head, _lines(shell), (")",), shell)
    matches = f'grep -aEq -e {quoting.literal_for_shellcheck(expect)} <<<"$out"'
    tail = ("} 2>&1 | { out=$(cat); printf '%s\\n' \"$out\"; " + matches + "; }",)
    return Block(
        role, step, (*head, "{"), _lines(shell), (*tail, 'exit "${PIPESTATUS[0]}" )'), shell
    )


def fact(need: Need, probe: Text) -> Block:
    """Runs the probe, and judges each line that it prints."""

    def function(name: str, constraint: Constraint | None) -> str:
        calls = [
            f'holds "$1" {operator} {" ".join(map(quoting.literal_for_shellcheck, bounds))}'
            for operator, bounds in (versions.tests(constraint) if constraint else [])
        ]
        return f"{name}() {{ {' && '.join(calls) or 'true'}; }}"

    names = " ".join(
        quoting.literal_for_shellcheck("=".join(pair)) for pair in need.fact.choices.items()
    )
    tail = (
        "}",
        function("must", need.must),
        function("should", need.should if need.should != need.must else None),
        f"choices=({names or repr('')})",  # bash 4.3 takes an empty array for an unset one
        *snippet("holds"),
        *snippet("judge"),
        ")",
    )
    return Block("requires", "", (_CONDITION.format("/"), "probe() {"), _lines(probe), tail, probe)


def download(step: str, wanted: Download, when: When, by_hand: bool) -> Block:
    body = [f"file={saved_as(wanted)}"]
    if not by_hand:
        body.insert(0, f"url={quoting.with_variables(wanted.url)}")
    if wanted.sha256:
        body.append(f"sha256={quoting.literal(wanted.sha256.lower())}")
        good = 'good() { [[ -f $1 && $(sha256sum <"$1") == "$sha256  -" ]]; }'
    elif file_name(wanted).lower().endswith((".html", ".htm")):
        good = "good() { [[ -s $1 ]]; }"
    else:
        # Without a hash, at least a login or error page must not pass for the file.
        is_page = "head -c 512 \"$1\" | grep -aciE '^\\s*<(!doctype html|html)'"
        good = f"good() {{ [[ -s $1 && $({is_page}) == 0 ]]; }}"
    logic: tuple[str, ...]
    if by_hand:
        head, logic = _CONDITION.format('"$WORKDIR"'), ('echo "$file"', 'good "$file"')
    else:
        head, logic = _ACTION, snippet("fetch")
    tail = (good, *logic, ")")
    return Block("run", step, (head, *_guards(when)), tuple(body), tail, wanted.url, authored=False)


def file_name(wanted: Download) -> str:
    if wanted.file is not None:
        return wanted.file
    return unquote(wanted.url.partition("#")[0].partition("?")[0].rpartition("/")[2])


def saved_as(wanted: Download) -> str:
    """The file's path, as a bash word."""
    return quoting.with_variables(f"$DOWNLOADS/{file_name(wanted)}")


def _guards(when: When) -> list[str]:
    def test(name: str, values: tuple[Text, ...]) -> str:
        return " || ".join(
            f"${name} == {quoting.literal_for_shellcheck(value)}" for value in values
        )

    return [f"[[ {test(name, values)} ]] || exit 0" for name, values in when.items()]


def _lines(shell: str) -> tuple[str, ...]:
    return tuple(shell.rstrip("\n").split("\n"))


@cache
def snippet(name: str) -> tuple[str, ...]:
    """A file of snippets/, less the comments: a block must read the same in every language."""
    text = (Path(__file__).parent / "snippets" / f"{name}.sh").read_text(encoding="utf-8")
    return tuple(line for line in _lines(text) if not line.lstrip().startswith("#"))
