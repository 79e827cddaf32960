"""pytest and `runbook test` find every block, in a project that has set nothing up for them."""

import re

import pytest

from generator.doctest.markdown import shell_blocks
from tests.support.projects import run_tool

STEPS = "steps: [{id: a, title: A, run: touch first}]"


def test_pytest_shows_each_block_at_its_file_and_line(tmp_path):
    run_tool("runbook", "init", tmp_path)
    # pytest passes over a folder of this name, unless it is told otherwise.
    (tmp_path / "runbooks/hello.yaml").rename(tmp_path / "runbooks/build.yaml")
    result = run_tool("pytest", "-v", ".", cwd=tmp_path)
    assert result.returncode == 0, result.output
    for language in ("en", "zh"):
        (page,) = tmp_path.glob(f".pytest_cache/**/{language}/guides/build/index.md")
        blocks = shell_blocks(page.read_text())
        assert len(blocks) > 5
        for block in blocks:
            name = f"{page.relative_to(tmp_path)}::line:{block.place.line - 1},{block.label}"
            assert f"{name} PASSED" in result.stdout
    assert "1 passed" in run_tool("pytest", name, cwd=tmp_path).stdout


@pytest.mark.parametrize("options", [[], ["-n", "2"]])
def test_pytest_fails_on_a_fault(sandbox, options):
    sandbox.runbook(STEPS)
    sandbox.write("README.md", "```bash\nrm $1\n```\n")
    result = run_tool("pytest", *options, cwd=sandbox.root)
    assert result.returncode == 1 and "README.md:2:4" in result.stdout
    assert re.search(r"1 failed, \d\d passed", result.stdout)


def test_runbook_test_takes_ids(sandbox):
    for name in ("good", "bad"):
        sandbox.runbook(STEPS, name)
    sandbox.cli("render", "--out", "out")
    page = sandbox.root / "out/en/guides/bad/index.md"
    page.write_text(page.read_text().replace("touch first", "touch other"))
    for ids, status in (([], 1), (["bad"], 1), (["good"], 0), (["god"], 2)):
        assert sandbox.cli("test", "--rendered", "out", *ids).returncode == status


def test_finding_no_guide_is_a_failure(sandbox):
    result = sandbox.cli("test", "--rendered", "docs")
    assert result.returncode == 1 and "no guides" in result.stdout
