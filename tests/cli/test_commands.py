import os
import shutil
import subprocess

import pytest

from tests.support.projects import HEAD, Sandbox, run_tool

GOOD = "steps: [{id: a, title: A, run: touch ~/ran}]"


def test_a_new_project_checks_builds_tests_and_runs(tmp_path):
    project, env = tmp_path / "我的 project", os.environ | {"LC_ALL": "C"}
    assert run_tool("runbook", "init", project).returncode == 0
    for command in ("check", "build", "test"):
        result = run_tool("runbook", command, cwd=project, env=env)
        assert result.returncode == 0, result.output
    assert "留一张便条" in (project / "site/zh/guides/hello/index.html").read_text()
    scripts = project / "site/scripts/hello"
    subprocess.run(["sha256sum", "-c", "install.sh.sha256"], cwd=scripts, check=True)
    home = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run([scripts / "install.sh", "--yes"], env=home, check=True)
    assert (tmp_path / "runbook/hello/note.txt").read_text() == "Hello, world\n"
    shutil.rmtree(tmp_path / "runbook/hello")
    subprocess.run([scripts / "install.sh", "--yes"], env=home, check=True)
    assert (tmp_path / "runbook/hello/note.txt").exists()
    again = run_tool("runbook", "init", project)
    assert again.returncode == 1 and "in the way" in again.output


def test_check_tells_where_what_and_how(sandbox):
    sandbox.runbook(GOOD, "good")
    sandbox.runbook("steps:\n  - id: start\n    title: A\n    verfy: ls")
    result = sandbox.cli("check")
    assert result.returncode == 1
    assert result.stdout.splitlines()[:3] == [
        'runbooks/demo.yaml:6:5: step "start" has an unknown key "verfy" [unknown-key]',
        "  6 |     verfy: ls",
        '  Did you mean "verify"?',
    ]
    assert sandbox.cli("check", "runbooks/good.yaml").returncode == 0


def test_a_warning_does_not_fail(sandbox):
    sandbox.runbook(f"{GOOD}\nintro: This is not translated.")
    result = sandbox.cli("check")
    assert result.returncode == 0 and "warning" in result.stdout


@pytest.mark.parametrize(
    "arguments",
    ["frobnicate", "check nothing.yaml", "render", "test --rendered x", "test --rendered . x"],
)
def test_wrong_usage_exits_2(sandbox, arguments):
    assert sandbox.cli(*arguments.split()).returncode == 2


def test_outside_a_project(tmp_path):
    result = run_tool("runbook", "check", cwd=tmp_path)
    assert result.returncode == 1 and "runbook init" in result.output


def test_render_then_test_what_was_rendered(sandbox):
    sandbox.runbook(GOOD)
    assert sandbox.cli("render", "--out", "out").returncode == 0
    assert sandbox.cli("test", "--rendered", "out").returncode == 0
    page = sandbox.root / "out/zh/guides/demo/index.md"
    page.write_text(page.read_text().replace("~/ran", "~/run"))
    result = sandbox.cli("test", "--rendered", "out")
    assert result.returncode == 1 and "out/zh/guides/demo/index.md:" in result.stdout


def test_no_command_runs_a_runbooks_shell_and_the_manual_is_linted(sandbox, tmp_path):
    sandbox.runbook(f"{GOOD}\nsettings:\n  A:\n    default: $(touch ~/ran)")
    sandbox.write("docs/en/page.md", "# Page\n\n```bash\nrm $1\n```\n")
    result = sandbox.cli("test", env=os.environ | {"HOME": str(tmp_path)})
    assert result.returncode == 1 and "docs/en/page.md:4:4" in result.stdout
    assert result.stdout.endswith(" 1 failed\n") and not (tmp_path / "ran").exists()


def test_a_failed_build_leaves_the_previous_site(tmp_path):
    sandbox = Sandbox(tmp_path, languages="[zh]")
    sandbox.runbook(GOOD)
    assert sandbox.cli("build").returncode == 0
    before = {file: file.stat().st_mtime_ns for file in tmp_path.glob("site/**/*")}
    assert "演示" in (tmp_path / "site/guides/demo/index.html").read_text()
    sandbox.runbook(f"{GOOD}\nintro: '[x](nowhere.md)'")
    result = sandbox.cli("build")
    assert result.returncode == 1 and "nowhere.md" in result.output
    assert {file: file.stat().st_mtime_ns for file in tmp_path.glob("site/**/*")} == before
    assert not list(tmp_path.glob(".site*"))


@pytest.mark.parametrize(
    ("command", "out"), [("build", "mine"), ("render", "."), ("render", "mine/file")]
)
def test_out_never_wipes_what_is_not_ours(sandbox, command, out):
    sandbox.runbook(GOOD)
    mine = sandbox.write("mine/file", "mine")
    assert sandbox.cli(command, "--out", out).returncode == 1
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("command", ["render", "build"])
def test_out_keeps_what_the_user_added_and_drops_what_is_stale(sandbox, command):
    sandbox.runbook(GOOD)
    old = sandbox.runbook(GOOD, "old")
    assert sandbox.cli(command, "--out", "out").returncode == 0
    mine = [sandbox.write(f"out/{name}", "mine") for name in (".git/HEAD", "CNAME", "scripts/x")]
    (sandbox.root / "out").chmod(0o2750)
    old.unlink()
    assert sandbox.cli(command, "--out", "out").returncode == 0
    assert [file.read_text() for file in mine] == ["mine"] * 3
    assert (sandbox.root / "out").stat().st_mode & 0o7777 == 0o2750
    assert not list(sandbox.root.glob("out/**/old"))


def test_out_refuses_to_replace_a_file_that_the_user_added(sandbox):
    sandbox.runbook(GOOD)
    sandbox.cli("render", "--out", "out")
    mine = sandbox.write("out/scripts/new/install.sh", "mine")
    sandbox.runbook(GOOD, "new")
    result = sandbox.cli("render", "--out", "out")
    assert result.returncode == 1 and "out/scripts/new/install.sh" in result.stderr
    assert mine.read_text() == "mine"


def test_out_takes_a_folder_of_the_first_release(sandbox):
    sandbox.runbook(GOOD)
    sandbox.write("out/.runbook-output", "The next build replaces this whole folder.\n")
    script, mine = (
        sandbox.write(f"out/{name}", "old") for name in ("scripts/demo/install.sh", "x")
    )
    assert sandbox.cli("render", "--out", "out").returncode == 0
    assert script.read_text().startswith("#!") and mine.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("docs/zh/page.md", b"# A\n\xc4\xe3", "docs/zh/page.md:2:1"),
        ("docs/en/page.md", b"\xc4\xe3", "docs/en/page.md:1:1"),
        (os.fsdecode(b"docs/en/\xc4\xe3.png"), b"", "docs/en/"),
        (os.fsdecode(b"runbooks/\xc4\xe3.yaml"), (HEAD + GOOD).encode(), "runbooks/"),
    ],
    ids=["second-language", "first-language", "picture", "runbook"],
)
def test_a_page_or_a_name_that_is_not_utf_8(sandbox, name, content, place):
    sandbox.runbook(GOOD)
    sandbox.write(name, content)
    result = sandbox.cli("test")
    assert result.returncode == 1 and place in result.output and "not UTF-8" in result.output
