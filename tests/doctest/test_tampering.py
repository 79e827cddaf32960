"""Each kind of drift fails the doctests, and the failure names the place."""

import re
import shutil

import pytest

from generator.doctest.suite import Suite, fresh_suite
from tests.support.projects import Sandbox

EN, ZH = (f"rendered/{language}/guides/demo/index.md" for language in ("en", "zh"))
SCRIPT = "rendered/scripts/demo/install.sh"
HTML = "site/zh/guides/demo/index.html"
RUNBOOK = """
settings: {NAME: {default: far, mirrors: {china: near}}}
steps:
  - {id: one, title: One, run: 'touch "$NAME"', undo: rm first}
  - {id: two, title: Two, run: touch second}
  - id: odd
    title: Odd
    skip_if: |
      cat <<'EOF'
      ````
      ```bash
      --8<-- "x" <b> &amp; '

        indented
      EOF
    run: ls
"""

pytestmark = pytest.mark.xdist_group("biting")


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("project"))
    sandbox.runbook(RUNBOOK)
    folder = tmp_path_factory.mktemp("pristine")
    fresh_suite(sandbox.root, folder)
    return folder


@pytest.fixture
def copy(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "copy", ignore=shutil.ignore_patterns("assets"))


def edit(file, change):
    before = file.read_text()
    assert change(before) != before
    file.write_text(change(before))


def failures(folder, with_site=False):
    suite = Suite(folder / "rendered", folder / "site" if with_site else None)
    return {case.name: failure for case in suite.cases if (failure := case.failure())}


def place(file, text):
    content = file.read_text()
    return f"{file}:{content.count(chr(10), 0, content.index(text)) + 1}:"


def fence(page, step):
    return re.search(rf'```{{.bash data-role="run" data-step="{step}".*?\n```\n', page, re.S)[0]


def test_untouched_it_passes(copy):
    assert failures(copy, with_site=True) == {}


@pytest.mark.parametrize("changed", ["touch secund", "touch second ", "touch second\r"])
def test_a_changed_byte_in_one_language(copy, changed):
    where = place(copy / ZH, "touch second")
    edit(copy / ZH, lambda text: text.replace("touch second", changed))
    ((name, failure),) = failures(copy).items()
    assert re.fullmatch(r"demo/zh/\d+-two:run", name) and where in failure


@pytest.mark.parametrize(("old", "new"), [("touch second", "touch secund"), ("near", "neat")])
def test_a_changed_byte_in_the_script(copy, old, new):
    edit(copy / SCRIPT, lambda text: text.replace(old, new))
    found = failures(copy)
    assert [name.split("/")[1] for name in found] == ["en", "zh"]
    assert all(place(copy / SCRIPT, new) in failure for failure in found.values())


def test_a_dropped_block(copy):
    edit(copy / EN, lambda text: text.replace(fence(text, "two"), ""))
    assert "two:run" in failures(copy)["demo/en/complete"]


@pytest.mark.parametrize(
    "added", ["```bash\nls\n```", "~~~sh\nls\n~~~", '```{.bash data-role="call"}\nls\n```']
)
def test_an_added_block(copy, added):
    edit(copy / ZH, lambda text: f"{text}\n\n{added}\n")
    (failure,) = failures(copy).values()
    assert f"{copy / ZH}:" in failure and "is not in" in failure


def test_a_block_added_to_the_script(copy):
    edit(
        copy / SCRIPT, lambda text: text.replace("  step two", "  block run one reboot\n  step two")
    )
    assert "one:run" in failures(copy)["demo/zh/complete"]


def test_reordered_blocks(copy):
    def swap(text):
        one, two = fence(text, "one"), fence(text, "two")
        return text.replace(one, "\0").replace(two, one).replace("\0", two)

    edit(copy / EN, swap)
    assert any("another place" in one and str(copy / EN) in one for one in failures(copy).values())


def test_a_page_with_no_blocks(copy):
    (copy / ZH).write_text("# 空\n")
    assert failures(copy) == {"demo/zh/complete": f"{copy / ZH}:1:1: no blocks were found"}


@pytest.mark.parametrize("gone", ["rendered/zh", "rendered/scripts", "rendered"])
def test_missing_files(copy, gone):
    shutil.rmtree(copy / gone)
    (failure,) = failures(copy).values()
    assert str(copy / gone) in failure


def test_a_shellcheck_fault_that_is_equal_on_all_sides(copy):
    for file in (EN, ZH, SCRIPT):
        edit(copy / file, lambda text: text.replace('touch "$NAME"', "touch $NAME"))
    en, zh = failures(copy).values()
    assert "SC2086" in en and place(copy / EN, "touch $NAME") in en
    assert place(copy / ZH, "touch $NAME") in zh


@pytest.mark.parametrize(
    ("file", "old", "new", "case"),
    [
        (HTML, "second", "secund", "demo/zh/html"),
        (HTML, "</article>", "<pre>rm x</pre></article>", "demo/zh/html"),
        ("site/scripts/demo/install.sh", "exit 4", "exit 0", "demo/published"),
        ("site/scripts/demo/install.sh.sha256", " ", "0", "demo/published"),
    ],
)
def test_a_changed_site(copy, file, old, new, case):
    edit(copy / file, lambda text: text.replace(old, new))
    found = failures(copy, with_site=True)
    assert list(found) == [case] and str(copy / file) in found[case]
