import pytest

GREET = """
inputs:
  who:
  how: hello-${{ stack.tool }}
settings:
  LOUD: {default: no, choices: [no, yes]}
env:
  GREETED: $WORKDIR/greeted
requires:
  - {title: Echo, verify: type echo, fix: None}
steps:
  - id: greet-${{ inputs.who }}
    title: Greet
    run: echo ${{ inputs.how }} ${{inputs.who}} '{{.Id}} {% raw %}'"$LOUD"
"""


def test_a_part_brings_all_that_it_holds_once(sandbox):
    sandbox.library("parts/greet", GREET)
    sandbox.runbook("""
        stack: {tool: 1.10}
        settings:
          LOUD: {default: yes, choices: [no, yes]}
        env:
          BELOW: $GREETED/x
        steps:
          - {use: greet, with: {who: ann}}
          - {use: greet, with: {who: bo, how: hi}}
    """)
    plan = sandbox.plan()
    assert [(step.spec.id, step.spec.run) for step in plan.steps] == [
        ("greet-ann", "echo hello-1.10 ann '{{.Id}} {% raw %}'\"$LOUD\""),
        ("greet-bo", "echo hi bo '{{.Id}} {% raw %}'\"$LOUD\""),
    ]
    assert plan.variables == ("WORKDIR", "DOWNLOADS", "LOUD", "GREETED", "BELOW")
    assert plan.settings["LOUD"].default == "yes" and len(plan.requirements) == 1
    assert "{{.Id}} {% raw %}" in sandbox.page()


def test_the_when_of_a_use_narrows_the_part(sandbox):
    sandbox.library(
        "parts/ways",
        """
        steps:
          - {id: any, title: A, run: ls}
          - {id: some, title: A, run: ls, when: {WAY: [y, z]}}
          - {id: none, title: A, run: ls, when: {WAY: z}}
        """,
    )
    sandbox.runbook("""
        settings: {WAY: {default: x, choices: [x, y, z]}}
        steps: [{use: ways, when: {WAY: [x, y]}}]
    """)
    whens = {step.spec.id: step.spec.when for step in sandbox.plan().steps}
    assert whens == {"any": {"WAY": ("x", "y")}, "some": {"WAY": ("y",)}}


@pytest.mark.parametrize(
    ("use", "words"),
    [
        ("{use: great, with: {who: a}}", ['Did you mean "greet"']),
        ("{use: greet}", ['needs the input "who"']),
        ("{use: greet, with: {whoo: a}}", ['no input "whoo"', 'mean "who"']),
        ("{use: greet, with: {who: a}, wehn: {}}", ['mean "when"']),
        ("{use: greet, with: {who: '${{ stack.tol }}'}}", ['mean "tool"']),
        ("{use: circle}", ["circle -> circle", "parts/circle.yaml:1:", "Used by", "demo.yaml"]),
    ],
)
def test_a_wrong_use(sandbox, use, words):
    sandbox.library("parts/greet", GREET)
    sandbox.library("parts/circle", "steps: [{use: circle}]")
    sandbox.runbook(f"stack: {{tool: 1}}\nsteps: [{use}]")
    (finding,) = sandbox.findings()
    assert all(word in str(finding) for word in words), str(finding)


def test_a_mistake_in_a_part_is_told_once_with_its_users(sandbox):
    sandbox.library("parts/bad", "steps:\n  - {id: a, title: A, run: ls, undoo: ls}")
    for name in ("one", "two"):
        sandbox.runbook("steps: [{use: bad}]", name)
    (finding,) = sandbox.findings()
    assert finding.place.file.name == "bad.yaml"
    assert "one.yaml" in finding.used_by and "two.yaml" in finding.used_by


def test_parts_that_multiply_are_refused(sandbox):
    for level in range(15):
        sandbox.library(f"parts/p{level}", f"steps: [{', '.join([f'{{use: p{level + 1}}}'] * 9)}]")
    sandbox.library("parts/p15", "env: {A: b}")
    sandbox.runbook("steps: [{use: p0}]")
    assert [rule for rule, _ in sandbox.found()] == ["limit"]


def test_inputs_that_multiply_are_refused(sandbox):
    for level in range(9):
        passed = "${{ inputs.a }}" * 100
        sandbox.library(
            f"parts/p{level}",
            f"inputs: {{a: xx}}\nsteps: [{{use: p{level + 1}, with: {{a: '{passed}'}}}}]",
        )
    sandbox.library("parts/p9", "inputs: {a: x}")
    sandbox.runbook("steps: [{use: p0}]")
    assert [rule for rule, _ in sandbox.found()] == ["limit"]


@pytest.mark.parametrize("line", ["  V{}: x\n", "  V{}: [x]\n"], ids=["variables", "mistakes"])
def test_too_many_are_refused(sandbox, line):
    sandbox.runbook(
        "steps: [{id: a, title: A, run: ls}]\nenv:\n" + "".join(map(line.format, range(5000)))
    )
    assert [rule for rule, _ in sandbox.found()] == ["limit"]


def test_was_beside_use_goes_to_each_step_and_a_part_knows_its_runbook(sandbox):
    digest = "0123456789abcdef"
    sandbox.library(
        "parts/one", "steps: [{id: a, title: A, was: old, run: 'ls ${{ runbook.id }}'}]"
    )
    sandbox.runbook(f"steps: [{{use: one, was: {digest}}}]")
    (step,) = sandbox.plan().steps
    assert (step.spec.was, step.spec.run) == (("old", digest), "ls demo")
    sandbox.runbook("steps: [{use: one, was: old}]")
    assert sandbox.found() == [("keys", 3)]
