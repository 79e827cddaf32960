"""Rehearses the page: pastes its blocks into an interactive bash, as a careful reader would."""

from typing import Self

from sybil import Document

from generator.doctest.reading import ExtractedBlock, shell_fences
from generator.model.runbook import DEFAULT_MIRROR
from generator.plan.plan import Plan, PlannedStep
from generator.plan.setup import Piece
from generator.rehearse.engine import RehearsalFailed
from generator.rehearse.stage import ROOT, Stage, show
from generator.rehearse.trace import Observed, read_trace
from generator.shell import quoting

_DONE = "\035"


class _Terminal:
    def __init__(self, stage: Stage) -> None:
        self.shell = stage.start("bash", "--norc", "--noediting", "-i")
        self.paste(f"PS1= PS2=; . {ROOT}/watch.sh", quiet=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shell.kill()
        self.shell.communicate()

    def paste(self, text: str, step: str = "", quiet: bool = False) -> bool:
        """Whether it passed. Only our own lines around the block go untraced."""
        assert self.shell.stdin and self.shell.stdout
        watch = f"watch_step {step}\n" if step else ""
        report = "{ status=$?; set +x; } 19>/dev/null; printf '\\035%s\\n' $status"
        self.shell.stdin.write(f"{watch}{text} </dev/null; {report}\n")
        self.shell.stdin.flush()
        for line in self.shell.stdout:
            if _DONE in line:
                return line.rpartition(_DONE)[2].strip() == "0"
            if not quiet:
                show(line)
        raise RehearsalFailed("A pasted block closed the terminal.")

    def must(self, block: ExtractedBlock) -> None:
        if not self.paste(block.text, block.step):
            raise RehearsalFailed(f"The pasted block {block.label} failed.")

    def value(self, name: str, among: tuple[str, ...]) -> bool:
        tests = " || ".join(f"${name} == {quoting.literal(value)}" for value in among)
        return self.paste(f"[[ {tests} ]]")


def rehearse_page(stage: Stage, plan: Plan, page: str, mirror: str | None) -> dict[str, Observed]:
    blocks = [region.parsed for region in shell_fences(Document(page, "page"))]
    tab = [setup.mirror for setup in plan.setups].index(mirror or DEFAULT_MIRROR)
    setup = [one for one in blocks if one.role == "setup"][tab]
    resume = next(block.text for block in blocks if block.role == "resume")
    opening = _edited(setup.text, plan.setups[tab].pieces, stage.settings)
    remaining = [step for step in plan.steps if step.spec.id not in stage.rehearsal.skip]
    done: list[PlannedStep] = []
    rebooted: PlannedStep | None = None
    while remaining or rebooted:
        with _Terminal(stage) as terminal:
            if not terminal.paste(opening):
                raise RehearsalFailed("The set-up block failed.")
            if rebooted is None:
                for block in (block for block in blocks if block.role == "requires"):
                    terminal.must(block)
            else:
                for step in (step for step in done if step.spec.always):
                    _do(step, blocks, terminal, stage)
                for block in _of(rebooted, blocks, "verify"):
                    terminal.must(block)
            rebooted = None
            while remaining and not rebooted:
                done.append(remaining.pop(0))
                rebooted = done[-1] if _do(done[-1], blocks, terminal, stage) else None
        if rebooted:
            stage.reboot()
            workdir = stage.settings.get("WORKDIR")
            opening = f"source {quoting.literal(workdir)}/env.sh" if workdir else resume
    return read_trace(stage.take_trace())


def _do(step: PlannedStep, blocks: list[ExtractedBlock], terminal: _Terminal, stage: Stage) -> bool:
    """Whether a reboot is due."""
    spec = step.spec
    if not all(terminal.value(name, values) for name, values in spec.when.items()):
        return False
    print(f"-- Pasting {spec.id}", flush=True)
    if any(terminal.paste(one.text, spec.id, quiet=True) for one in _of(step, blocks, "skip_if")):
        return False
    work = _of(step, blocks, "run") + ([] if spec.reboot else _of(step, blocks, "verify"))
    if spec.manual:
        if all(terminal.paste(block.text, spec.id, quiet=True) for block in work):
            return False
        stage.act_as_person(spec.id)
    for block in work:
        terminal.must(block)
    return spec.reboot


def _of(step: PlannedStep, blocks: list[ExtractedBlock], role: str) -> list[ExtractedBlock]:
    return [block for block in blocks if (block.step, block.role) == (step.spec.id, role)]


def _edited(setup: str, pieces: tuple[Piece, ...], settings: dict[str, str]) -> str:
    """With the values that the reader would type over the defaults."""
    for piece in (piece for piece in pieces if piece.name in settings):
        line = f"export {piece.name}={quoting.literal(settings[piece.name])}"
        setup = setup.replace(piece.text, line, 1)
    return setup
