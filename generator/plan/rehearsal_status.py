"""What a recorded rehearsal still says about today's steps."""

import hashlib
import json
from dataclasses import dataclass

from generator.model.rehearsal import Record
from generator.model.text import Prose, Text
from generator.plan.plan import Plan, PlannedStep


@dataclass(frozen=True)
class RehearsalStatus:
    record: Record
    stands_in_for: Prose | None
    labels: dict[str, str]
    """By step id: the recorded label, or "changed"."""


def shell_digest(step: PlannedStep, plan: Plan) -> str:
    """Of the step's shell and the defaults that it reads. Prose and our wrapper stay out."""
    defaults = {name: plan.settings[Text(name)].default for name in step.fingerprint.settings}
    del defaults["WORKDIR"]  # it holds the runbook's id
    shell = [step.fingerprint.digest, (step.spec.undo or "").strip(), step.spec.when, defaults]
    return hashlib.sha256(json.dumps(shell, sort_keys=True).encode()).hexdigest()[:16]


def rehearsal_status(plan: Plan, record: Record, stands_in_for: Prose | None) -> RehearsalStatus:
    labels: dict[str, str] = dict.fromkeys((step.spec.id for step in plan.steps), "changed")
    for step, recorded in zip(plan.steps, record.steps, strict=False):
        if (recorded.id, recorded.digest) != (step.spec.id, shell_digest(step, plan)):
            break
        labels[recorded.id] = recorded.label
    return RehearsalStatus(record, stands_in_for, labels)
