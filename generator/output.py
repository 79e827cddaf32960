"""Writes an output folder: whole or not at all, and never over files that are not ours."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.findings import Finding, Place, Refused

MARKER = ".runbook-output"


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
        if file.suffix == ".sh":
            file.chmod(0o755)


def publish(files: dict[str, str], target: Path) -> None:
    with replacing(target) as folder:
        write_files(folder, files)


def mark_as_ours(folder: Path) -> None:
    write_files(folder, {MARKER: "The next build replaces this whole folder.\n"})


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives an empty folder, which takes the place of `target` if nothing goes wrong."""
    target = target.resolve()
    occupied = any(target.iterdir()) if target.is_dir() else target.exists()
    if occupied and not (target / MARKER).exists():
        message = "this holds files that we did not write, and it would be replaced"
        raise Refused(Finding(Place(target), "output", message, "Name a new or empty folder."))
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, since a rename cannot leave its file system.
    with tempfile.TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as scratch:
        fresh = Path(scratch, "new")
        fresh.mkdir()
        yield fresh
        mark_as_ours(fresh)
        if target.exists():
            target.rename(Path(scratch, "old"))
        shutil.move(fresh, target)
