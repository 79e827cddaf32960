from tests.support.machine import finish, step, steps


def undoable(name, *keys, run=None):
    return step(name, f'undo: echo un-{name} >>"$HOME/trace"', *keys, run=run)


def test_reverts_what_was_started_newest_first_and_nothing_else(machine):
    machine.load(
        steps(
            undoable("a"),
            undoable("found", "skip_if: test -d ~"),
            undoable("unused", "when: {WAY: y}"),
            undoable("skipped"),
            step("lasting"),
            undoable("broken", run="false"),
            undoable("unreached"),
            head="settings: {WAY: {default: x, choices: [x, y]}}",
        )
    )
    machine.run("--yes", "--skip", "skipped", status=1)
    output = machine.run("--yes", "--undo")
    assert machine.trace() == ["a", "lasting", "broken", "un-broken", "un-a"]
    assert "(lasting)" in output.partition("no undo")[2]
    machine.run("--yes", "--undo")
    machine.run("--yes", status=1)
    assert machine.trace()[5:] == ["a", "skipped", "lasting", "broken"]


def test_goes_by_the_settings_that_a_step_ran_with(machine):
    makes = step("make", "when: {WAY: y}", 'undo: rm "$FILE"', run='touch "$FILE"')
    head = """
        settings: {WAY: {default: x, choices: [x, y]}, NAME: {default: old}}
        env: {FILE: $NAME.txt}
    """
    machine.load(steps(makes, head=head)).run("--yes", "--set", "WAY=y")
    machine.run("--yes", "--start-over", "--set", "WAY=x", "--set", "NAME=new")
    assert (machine.work / "old.txt").exists()
    machine.run("--yes", "--undo")
    assert not (machine.work / "old.txt").exists()


def test_a_failed_undo_resumes(machine):
    machine.load(steps(undoable("a"), step("b", "undo: test -e ~/ok"), undoable("c"))).run("--yes")
    output = machine.run("--yes", "--undo", status=1)
    (machine.home / "ok").touch()
    machine.resume(output)
    assert machine.trace()[3:] == ["un-c", "un-a"]


def test_asks_first(machine):
    machine.load(steps(undoable("a"))).run("--yes")
    machine.run("--undo", status=2)
    machine.run("--undo", "--dry-run")
    terminal = machine.terminal("--undo")
    terminal.expect_exact("[y/N]")
    terminal.sendline("n")
    assert finish(terminal) == 5
    assert machine.trace() == ["a"]
