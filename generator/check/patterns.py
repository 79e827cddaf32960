"""A pattern must mean the same to `grep -E` (in any locale), Python and JavaScript."""

import re
import warnings
from collections.abc import Iterator

from generator.findings import Finding
from generator.model.pattern import tokens
from generator.model.text import Text

_ESCAPABLE = set(r".[]{}()*+?^$|\\")


def check(pattern: Text) -> Iterator[Finding]:
    if problem := _unportable(pattern):
        fix = r"Use literals, \., [a-z0-9], . * + ? {1,2}, (a|b), ^ and $."
        yield Finding(pattern.place, "pattern", f"the pattern {problem}", fix)


def _unportable(pattern: str) -> str:
    previous = "("
    for token in [*tokens(pattern), ")"]:
        repeats = token[0] in "*+?{"
        if token == "\n":
            return "has several lines"
        if token[0] == "\\" and token[1:] not in _ESCAPABLE:
            return f'uses "{token}", which grep, Python and JavaScript read differently'
        if token[0] == "[" and (not token.isascii() or re.search(r"^\[\^?\]|\\|.\[|\n", token)):
            return f'has "{token}": a set takes only ASCII characters and ranges'
        if token == "{":
            return r'has a "{" that is no count; write "\{"'
        if repeats and (previous[0] in "*+?{(|^$" or not previous.isascii()):
            return f'has "{previous}{token}": repeat only an ASCII character, a set or a group'
        if token in "|)" and previous in "(|":
            return "is empty, or has an empty branch"
        previous = token
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(pattern)
    except (re.error, FutureWarning, RecursionError) as error:
        return f"is not valid: {error}"
    return ""
