"""`make bench`: times us beside the peers, in one run, and prints a table of ratios."""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

from generator.site.theme import EXTENSIONS
from tests.benchmark import projects
from tests.support.projects import Sandbox, tool

Row = tuple[str, float, float, str]
"""What, our figure, the other figure, the target for their ratio."""

# Builds twice in one process, as `serve` does: once untimed, then after an edit.
_REBUILD = """
import sys, time, pathlib
from generator.build import render
from generator.site.commands import build_site
from generator.model.markdown import parse
root = pathlib.Path()
render(root)
parse.cache_clear()  # only shellcheck's results may be kept
with (root / "runbooks/guide-0000.yaml").open("a") as file:
    file.write(sys.argv[1])
start = time.perf_counter()
build_site(render(root), root / "site")
print(time.perf_counter() - start)
"""


def timed(*command: str | Path, cwd: Path, repeat: int = 1, **env: str) -> float:
    """The median wall time."""
    print("...", *map(str, command[:3]), file=sys.stderr)
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        subprocess.run(command, cwd=cwd, env=os.environ | env, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def warm_build(sandbox: Sandbox, edit: str = "") -> float:
    """A whole build, but for the shellcheck of what has not changed."""
    return float(subprocess.check_output([sys.executable, "-c", _REBUILD, edit], cwd=sandbox.root))


def cold_build(sandbox: Sandbox) -> tuple[float, float]:
    """Seconds, and the peak of all its processes' memory together (PSS), in MB."""
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen([tool("runbook"), "build"], cwd=sandbox.root, stdout=sys.stderr) as build:
        while build.poll() is None:
            peak = max(peak, _memory(build.pid))
            time.sleep(0.5)
    assert build.returncode == 0
    return time.perf_counter() - start, peak


def _memory(pid: int) -> float:
    try:
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[0]
        children = " ".join(map(Path.read_text, Path(f"/proc/{pid}").glob("task/*/children")))
    except (OSError, IndexError):
        return 0  # it has just ended
    return int(own) / 1000 + sum(_memory(int(child)) for child in children.split())


def script(folder: Path) -> Iterator[Row]:
    sandbox = Sandbox(folder)
    steps = "".join(f"  - {{id: s{n}, title: S, run: true {n}}}\n" for n in range(100))
    sandbox.runbook(f"steps:\n{steps}")
    file = sandbox.write("install.sh", sandbox.script().encode())
    ours = timed("bash", file, "--yes", "--start-over", cwd=folder, repeat=9, HOME=str(folder))
    loop = timed(
        "bash", "-c", 'for n in {1..100}; do bash -ec "true $n"; done', cwd=folder, repeat=9
    )
    yield "install.sh, 100 steps / a loop of `bash -ec`", ours, loop, "≤ 10"


def doctests(sandbox: Sandbox) -> Iterator[Row]:
    ours = timed(tool("runbook"), "test", "--rendered", "out", cwd=sandbox.root)
    pages = sorted(sandbox.root.glob("out/*/guides/*/index.md"))
    sample = pages[:: len(pages) // 10]
    for number, page in enumerate(sample):
        # doccmd finds only fences whose info string is the bare language.
        lines = (
            "```bash" if "```{.bash" in line else line for line in page.read_text().split("\n")
        )
        sandbox.write(f"sample/{number}.md", "\n".join(lines).encode())
    lint = f"{tool('shellcheck')} --shell=bash --exclude=SC1090,SC1091"
    theirs = timed(
        tool("doccmd"), "--language=bash", f"--command={lint}", "sample", cwd=sandbox.root
    )
    yield (
        "doctests, 100 / doccmd (from 10 pages)",
        ours,
        theirs * len(pages) / len(sample),
        "≤ 0.25",
    )


def site(sandbox: Sandbox) -> Iterator[Row]:
    theirs = 0.0
    for language in ("en", "zh"):
        shutil.copytree(sandbox.root / "out" / language, sandbox.root / f"plain/{language}/docs")
        config = {
            "site_name": "Plain",
            "theme": {"name": "material", "language": language, "features": ["navigation.prune"]},
            "markdown_extensions": [{name: options} for name, options in EXTENSIONS.items()],
        }
        file = sandbox.write(f"plain/{language}/mkdocs.yml", yaml.dump(config))
        theirs += timed(tool("mkdocs"), "build", cwd=file.parent)
    yield "site, 100, shellcheck aside / plain Material", warm_build(sandbox), theirs, "≤ 1"


def rows(folder: Path) -> Iterator[Row]:
    yield from script(folder / "script")
    ten, hundred = (projects.make(folder / str(count), count) for count in (10, 100))
    check = [tool("runbook"), "check", "runbooks/guide-0000.yaml"]
    few, many = (timed(*check, cwd=one.root, repeat=5) for one in (ten, hundred))
    yield "`check FILE`, 100 / 10", many, few, "≤ 1.3"
    timed(tool("runbook"), "render", "--out", "out", cwd=hundred.root)
    yield from doctests(hundred)
    yield from site(hundred)
    edit = "  - {id: added, title: Added, run: ls added}\n"
    yield (
        "rebuild after one edit, 100 / 10",
        warm_build(hundred, edit),
        warm_build(ten, edit),
        "none",
    )
    small, large = cold_build(hundred), cold_build(projects.make(folder / "1000", 1000))
    yield "build, 1,000 / 100", large[0], small[0], "≤ 12"
    yield "its peak memory in MB, 1,000 / 100", large[1], small[1], "≤ 12; under 1,000 MB"


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work / beside | Ours | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for what, ours, theirs, target in rows(Path(scratch)):
            print(
                f"| {what} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} | {target} |",
                flush=True,
            )
