"""The Plan: all that a page and a script are printed from."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.findings import Finding, Refused
from generator.load.project import Loaded, Project
from generator.model import versions
from generator.model.runbook import Runbook, Setting
from generator.model.steps import Requirement, Step, When
from generator.model.text import Text
from generator.plan import blocks
from generator.plan.blocks import Block
from generator.plan.needs import Need, find_needs
from generator.plan.setup import Setup, setups, with_built_in
from generator.plan.splice import mentioned, splice
from generator.plan.substitute import substitute


@dataclass(frozen=True)
class Fingerprint:
    """What a result depends on. When it changes, the script does the work again."""

    digest: str
    """Of the author's shell and the `env` that it names; never of our wrapper or of prose."""
    settings: tuple[str, ...]


@dataclass(frozen=True)
class PlannedRequirement:
    spec: Requirement
    block: Block
    fingerprint: Fingerprint


@dataclass(frozen=True)
class PlannedProbe:
    need: Need
    block: Block
    fingerprint: Fingerprint


@dataclass(frozen=True)
class PlannedStep:
    spec: Step
    skip_if: Block | None
    actions: tuple[Block, ...]
    verify: Block | None
    undo: Block | None
    fingerprint: Fingerprint

    @property
    def blocks(self) -> list[Block]:
        """In running order, without undo."""
        return [block for block in (self.skip_if, *self.actions, self.verify) if block]


@dataclass(frozen=True)
class Plan:
    id: str
    file: Path
    runbook: Runbook
    settings: dict[Text, Setting]
    env: tuple[tuple[Text, Text], ...]
    conditions: tuple[When, ...]
    setups: tuple[Setup, ...]
    needs: tuple[Need, ...]
    probes: tuple[PlannedProbe, ...]
    requirements: tuple[PlannedRequirement, ...]
    steps: tuple[PlannedStep, ...]
    problems: tuple[Text, ...]

    @property
    def product(self) -> str:
        return next(iter(self.runbook.stack), "")

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.settings, *(name for name, _ in self.env)]))

    @property
    def undoable(self) -> list[PlannedStep]:
        """Newest first."""
        return [step for step in reversed(self.steps) if step.undo]

    def blocks(self) -> Iterator[Block]:
        yield from (probe.block for probe in self.probes)
        yield from (requirement.block for requirement in self.requirements)
        for step in self.steps:
            yield from step.blocks
        yield from (step.undo for step in self.undoable if step.undo)


def make_plan(loaded: Loaded[Runbook], project: Project, findings: list[Finding]) -> Plan | None:
    """A plan of what is valid in the file. It may be rendered only if nothing was found."""
    file, runbook = loaded.file, loaded.value
    findings.extend(loaded.findings)
    if runbook is None:
        return None
    try:
        runbook = substitute(runbook, {"stack": runbook.stack, "inputs": {}}, findings)
        spliced = splice(runbook, project, findings)
    except Refused as refused:
        findings.extend(refused.findings)
        return None
    settings = with_built_in(file.stem, spliced.settings)
    planner = _Planner(settings, spliced.env)
    needs = find_needs(runbook, project.compatibility, findings)
    return Plan(
        id=file.stem,
        file=file,
        runbook=runbook,
        settings=settings,
        env=tuple(spliced.env),
        conditions=tuple(spliced.conditions),
        setups=setups(settings, spliced.env),
        needs=needs,
        probes=tuple(planner.probe(need, need.fact.probe) for need in needs if need.fact.probe),
        requirements=tuple(planner.requirement(one) for one in spliced.requires if _possible(one)),
        steps=tuple(planner.step(one) for one in spliced.steps if _possible(one)),
        problems=tuple(spliced.problems),
    )


def _possible(entry: Step | Requirement) -> bool:
    """False for a branch of a part that the `when` of its `use` rules out."""
    return all(entry.when.values())


@dataclass(frozen=True)
class _Planner:
    settings: dict[Text, Setting]
    env: list[tuple[Text, Text]]

    def probe(self, need: Need, shell: Text) -> PlannedProbe:
        fingerprint = self.fingerprint({}, probe=shell, needs=versions.describe(need.shown))
        return PlannedProbe(need, blocks.fact(need, shell), fingerprint)

    def requirement(self, spec: Requirement) -> PlannedRequirement:
        block = blocks.condition("requires", "", spec.verify, spec.when)
        return PlannedRequirement(spec, block, self.fingerprint(spec.when, verify=spec.verify))

    def step(self, spec: Step) -> PlannedStep:
        actions, fetched = [], ""
        if wanted := spec.download:
            actions.append(blocks.download(spec.id, wanted, spec.when, by_hand=spec.manual))
            fetched = f"{wanted.url} {blocks.saved_as(wanted)} {wanted.sha256}"
        if spec.run:
            actions.append(blocks.action("run", spec.id, spec.run, spec.when))
        skip_if = verify = undo = None
        if spec.skip_if:
            skip_if = blocks.condition("skip_if", spec.id, spec.skip_if, spec.when)
        if spec.verify:
            verify = blocks.condition("verify", spec.id, spec.verify, spec.when, spec.expect)
        if spec.undo:
            undo = blocks.action("undo", spec.id, spec.undo, spec.when)
        fingerprint = self.fingerprint(
            spec.when,
            folder="$WORKDIR",
            download=fetched,
            run=spec.run,
            verify=spec.verify,
            expect=spec.expect,
            skip_if=spec.skip_if,
            reboot="yes" if spec.reboot else None,
        )
        return PlannedStep(spec, skip_if, tuple(actions), verify, undo, fingerprint)

    def fingerprint(self, when: When, **shell: str | None) -> Fingerprint:
        parts = {key: text.strip() for key, text in shell.items() if text}
        text = " ".join([*parts.values(), *when])
        derived = []
        for name, value in reversed(self.env):
            if mentioned([name], text):
                derived.append([name, value])
                text += f" {value}"
        digest = hashlib.sha256(json.dumps([parts, derived], sort_keys=True).encode()).hexdigest()
        stored = [name for name, setting in self.settings.items() if not setting.secret]
        return Fingerprint(digest[:16], tuple(mentioned(stored, text)))
