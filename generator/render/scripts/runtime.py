"""The fixed text of every install.sh."""

from functools import cache
from pathlib import Path

_RUNTIME = Path(__file__).parents[2] / "runtime"

# Each line ends in a comment, and there is no empty one, so that a carriage return does no harm.
GUARDS = """\
[ -n "${BASH_VERSION-}" ] || { echo 'Run this with bash: bash install.sh' >&2; exit 2; } # not sh
rb_line_end='
' # one character, unless the file was saved on Windows
[ ${#rb_line_end} = 1 ] || { #
  echo 'This file was saved with Windows line ends (CRLF). Download it again.' >&2; exit 2; } #
"""

SHARED_HEADING = "# ---- From here on, every script of this site is the same. ".ljust(95, "-")


@cache
def runtime_text() -> str:
    """Up to the closing brace, which is the file's last byte: no shorter copy runs."""
    files = sorted(_RUNTIME.glob("*.sh"))
    parts = [file.read_text(encoding="utf-8") for file in files]
    return "\n".join([*parts, 'main "$@"\n}'])
