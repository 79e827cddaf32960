"""`runbook rehearse`: every branch of a runbook, each in a container of its own."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from generator.findings import shown
from generator.load.project import STAND_INS, record_file
from generator.model.compatibility import Range
from generator.model.rehearsal import Label, Record, RecordedStep, Rehearsal
from generator.model.text import Text
from generator.plan.plan import Plan
from generator.plan.rehearsal_status import shell_digest
from generator.rehearse.engine import RehearsalFailed, find_engine, throwaway, with_sudo
from generator.rehearse.pasted import rehearse_page
from generator.rehearse.scripted import rehearse_script
from generator.rehearse.stage import Stage
from generator.rehearse.trace import Observed
from generator.render.files import Rendering, script_path

_FALLBACK_IMAGE = "docker.io/library/debian:12"


@dataclass(frozen=True)
class Options:
    image: str | None = None
    real: bool = False
    paste: bool = False
    mirror: str | None = None
    settings: dict[str, str] = field(default_factory=dict)


def rehearse(rendering: Rendering, plan: Plan, options: Options) -> Record:
    rehearsal = rendering.project.rehearsal(plan.id)
    if options.real:
        rehearsal = rehearsal.model_copy(update={"stand_ins": (), "offline": False})
    engine = find_engine()
    image = options.image or default_image(plan, rehearsal)
    print(f"Starting {image} on {engine}", flush=True)
    runnable = with_sudo(engine, image)
    systems = []

    @contextmanager
    def staged(settings: dict[str, str]) -> Iterator[Stage]:
        with throwaway(engine, runnable, rehearsal.offline) as container:
            systems.append(container.as_root("sh", "-c", '. /etc/os-release; echo "$PRETTY_NAME"'))
            stage = Stage(container, rehearsal, settings)
            stage.set_up(rendering.scripts[script_path(plan)], rendering.project.root / STAND_INS)
            yield stage

    runs = []
    declared = [
        {str(name): str(value) for name, value in one.items()} for one in rehearsal.branches
    ]
    for settings in [options.settings] if options.settings else declared or [{}]:
        print(f"== {plan.id} {' '.join(map('='.join, settings.items()))}", flush=True)
        with staged(settings) as stage:
            scripted = rehearse_script(stage, plan, options.mirror)
        runs.append(scripted.steps)
        if options.paste:
            with staged(settings) as stage:
                page = rendering.page(plan, rendering.project.languages[0])
                pasted = rehearse_page(stage, plan, page, options.mirror, scripted.settings)
            _compare(scripted.steps, pasted)
    return Record(
        date=datetime.date.today().isoformat(),
        image=image,
        system=re.sub(r" GNU/Linux| \(.*\)", "", systems[0].strip()),
        stand_ins=list(rehearsal.stand_ins),
        steps=[
            RecordedStep(
                id=step.spec.id,
                label=_label(
                    [run[step.spec.id] for run in runs if step.spec.id in run], step.spec.reboot
                ),
                digest=shell_digest(step, plan),
            )
            for step in plan.steps
        ],
    )


def save_record(root: Path, runbook_id: str, record: Record) -> Path:
    file = record_file(root, runbook_id)
    file.parent.mkdir(exist_ok=True)
    file.write_text(record.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return shown(file)


def default_image(plan: Plan, rehearsal: Rehearsal) -> str:
    systems = plan.runbook.host.get(Text("os"))
    system = systems.min if isinstance(systems, Range) else systems and systems[0]
    if rehearsal.image or not system:
        return rehearsal.image or _FALLBACK_IMAGE
    return "docker.io/library/" + ":".join(system.rsplit("-", 1))


def _label(seen: list[Observed], reboots: bool) -> Label:
    worked = [observed for observed in seen if observed.worked]
    if not worked:
        return "not run"
    return "simulated" if reboots or any(one.touched_stand_in for one in worked) else "ran"


def _compare(scripted: dict[str, Observed], pasted: dict[str, Observed]) -> None:
    differences = []
    for step in dict.fromkeys([*scripted, *pasted]):
        ours, theirs = (side.get(step, Observed()).commands for side in (scripted, pasted))
        differences += [f"{step}: only the script called {one}" for one in sorted(ours - theirs)]
        differences += [f"{step}: only the page called {one}" for one in sorted(theirs - ours)]
    if differences:
        raise RehearsalFailed("\n".join(differences))
    count = sum(len(observed.commands) for observed in pasted.values())
    print(f"-- The page and the script called the same {count} commands")
