import pytest

from tests.support import repository

STEPS = "\nsteps: [{id: a, title: A, run: ls}]"


@pytest.fixture
def ours(tmp_path):
    sandbox = repository.copy_of(tmp_path)
    for problem in (tmp_path / "runbooks/library/problems").iterdir():
        problem.unlink()
    return sandbox


@pytest.mark.parametrize(
    ("head", "words"),
    [
        (
            "stack: {cuda: 9.0.176, gcc: 7}",
            ["cuda 9.0.176", "gcc 7", "up to 6", "cuda 9.2", "https://"],
        ),
        ("stack: {tensorflow: 1.3.0, cudnn: 5.1}", ["cudnn 6", "tensorflow 0.11, 0.12, 1.0"]),
        ("stack: {tensorflow: 1.15.5, python: 3.8}", ["python 3.8", "3.7"]),
        ("stack: {tensorflow: 2.1, cudnn: 7.4}", ["7.6 to 7"]),
        ("stack: {pytorch: 2.14.1, cuda: 12.8}", ["12.6 or 13.0"]),
        ("stack: {cuda: 8.0.61, driver: 367.48}", ["375.26"]),
        ("stack: {cuda: 13.0}\nhost: {compute: 6.1}", ["7.5 to 12.1", "is for compute 6.1"]),
        ("stack: {cudda: 9.0}", ['Did you mean "cuda"']),
    ],
)
def test_an_impossible_stack_is_refused(ours, head, words):
    ours.runbook(head + STEPS)
    (finding,) = ours.findings()
    assert not finding.warning and all(word in str(finding) for word in words), str(finding)


@pytest.mark.parametrize(
    "stack", ["{tensorflow: 1.15.5, cuda: 10.0.130, cudnn: 7.6.5}", "{cuda: 9.0, gcc: 6.5}"]
)
def test_patch_releases_and_later_cudnn_minors_fit(ours, stack):
    ours.runbook(f"stack: {stack}{STEPS}")
    assert ours.findings() == []


def test_an_unverified_rule_only_warns(ours):
    ours.runbook("stack: {tensorflow: 0.12.1, cuda: 9.0}" + STEPS)
    assert [finding.warning for finding in ours.findings()] == [True]


def test_a_waiver_is_accepted_and_shown(ours):
    ours.runbook("stack: {cuda: 9.0, gcc: 7}\nwaive: {gcc: {en: Unused., zh: 用不到。}}" + STEPS)
    assert ours.findings() == [] and "用不到。" in ours.page("zh")
    ours.runbook("stack: {cuda: 9.0, gcc: 6}\nwaive: {gcc: Unused}" + STEPS)
    assert ours.found() == [("waive", 4)]


def test_what_remains_joins_host_on_the_page(ours):
    ours.runbook("stack: {tensorflow: 1.8, cuda: 9.0}\nhost: {compute: {min: 5.0}}" + STEPS)
    page = ours.page()
    for line in ("GPU compute capability: 5.0 to 7.2", "NVIDIA driver: at least 384.81", "AVX"):
        assert f"\n- {line}" in page
    assert "GCC" not in page


def test_without_a_table_names_are_free(sandbox):
    sandbox.runbook("stack: {soup: 1}\nhost: {pots: {min: 2}}" + STEPS)
    assert "*soup 1*" in sandbox.page() and "- pots: at least 2" in sandbox.page()


@pytest.mark.parametrize(("stack", "applies"), [("{a: 1, b: 1}", True), ("{a: 1, b: 2}", False)])
def test_a_rule_applies_only_if_all_of_its_when_holds(sandbox, stack, applies):
    sandbox.library("compatibility", "rules: [{when: {a: 1, b: 1}, needs: {c: 3}, source: A book}]")
    sandbox.runbook(f"stack: {stack}{STEPS}")
    assert ("- c: 3" in sandbox.page()) == applies


@pytest.mark.parametrize(("values", "applies"), [("[1.1, 1.2]", True), ("[1.1, 2]", False)])
def test_a_rule_applies_only_if_it_holds_on_every_machine_of_the_runbook(sandbox, values, applies):
    sandbox.library("compatibility", "rules: [{when: {a: 1}, needs: {c: 3}, source: A book}]")
    sandbox.runbook(f"host: {{a: {values}}}{STEPS}")
    assert ("- c: 3" in sandbox.page()) == applies
