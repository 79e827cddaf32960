"""Applies the compatibility rules to a stack. What they still need, the machine must bring."""

from dataclasses import dataclass

from generator.findings import Finding
from generator.model import versions
from generator.model.compatibility import Compatibility, Constraint, Fact, Range, Rule
from generator.model.runbook import Runbook
from generator.model.text import EVERY_LANGUAGE, Prose, Text


@dataclass(frozen=True)
class Need:
    name: Text
    fact: Fact
    must: Constraint | None
    should: Constraint | None
    """`must`, narrowed by the unverified rules."""

    @property
    def shown(self) -> Constraint:
        constraint = self.must or self.should
        assert constraint
        return constraint


def fact_named(name: Text, table: Compatibility) -> Fact:
    """Without an entry in the table, a name is its own title."""
    return table.facts.get(name) or Fact.model_construct(title=Prose({Text(EVERY_LANGUAGE): name}))


def find_needs(runbook: Runbook, table: Compatibility, findings: list[Finding]) -> tuple[Need, ...]:
    must: dict[Text, Constraint] = dict(runbook.host)
    should = dict(must)
    waived = set()
    needs = [
        (rule, name, needed)
        for rule in table.rules
        if _applies_to(rule, runbook)
        for name, needed in rule.needs.items()
        if name in runbook.stack | runbook.host or not fact_named(name, table).stack_only
    ]
    # Verified rules go first. If an unverified one then conflicts with them, it is the one that
    # gets reported, and so the conflict is a warning and not an error.
    for rule, name, needed in sorted(needs, key=lambda need: not need[0].is_verified(need[1])):
        verified = rule.is_verified(name)
        has: Constraint = (must if verified else should).get(name, needed)
        joined: Constraint | None
        if name in runbook.stack:
            has = (runbook.stack[name],)
            joined = has if versions.fits(runbook.stack[name], needed) else None
        else:
            joined = versions.intersect(has, needed)
        if name in runbook.waive:
            if joined != has or name not in runbook.stack | runbook.host:
                waived.add(name)
        elif joined is None:
            findings.append(_conflict(runbook, table, rule, name, has))
        elif name not in runbook.stack:
            should[name] = joined
            if verified:
                must[name] = joined
    for name in runbook.waive.keys() - waived:
        message = f'no rule objects to "{name}"'
        findings.append(Finding(name.place, "waive", message, "Remove the waiver.", warning=True))
    order = [*table.facts, *should]
    return tuple(
        Need(name, fact_named(name, table), must.get(name), should[name])
        for name in sorted(should, key=order.index)
    )


def _applies_to(rule: Rule, runbook: Runbook) -> bool:
    """Whether the rule's `when` is true of every machine that the runbook is for."""

    def is_certain(name: Text, constraint: Constraint) -> bool:
        values = (runbook.stack[name],) if name in runbook.stack else runbook.host.get(name)
        if not values or isinstance(values, Range):
            return False
        return all(versions.fits(value, constraint) for value in values)

    return all(is_certain(name, constraint) for name, constraint in rule.when.items())


def _conflict(
    runbook: Runbook, table: Compatibility, rule: Rule, name: Text, has: Constraint
) -> Finding:
    keys = {key: key for key in (*runbook.stack, *runbook.host)}
    cause = " with ".join(
        f"{key} {runbook.stack.get(key) or versions.describe(runbook.host[key])}"
        for key in rule.when
    )
    needed = f"{name} {versions.describe(rule.needs[name])}"
    side = "the stack has" if name in runbook.stack else "this runbook is for"
    message = f"{cause} needs {needed}, but {side} {name} {versions.describe(has)}"
    instead = _other_way(table, rule, name, runbook.stack[name]) if name in runbook.stack else ""
    fix = (
        f'Use {needed}{instead}, or give a reason under "waive: {{{name}: ...}}". '
        f"Source: {', '.join(table.cited(rule))}"
    )
    place = (keys.get(name) or keys.get(next(iter(rule.when), name)) or runbook.title).place
    return Finding(place, "compatibility", message, fix, warning=not rule.is_verified(name))


def _other_way(table: Compatibility, broken: Rule, name: Text, value: str) -> str:
    """The versions of the rule's own subject that would accept `value`."""
    if len(broken.when) != 1:
        return ""
    (subject,) = broken.when
    fitting = [
        versions.describe(rule.when[subject])
        for rule in table.rules
        if rule.when.keys() == {subject}
        and name in rule.needs
        and versions.fits(value, rule.needs[name])
    ]
    shown = ", ".join(fitting[:8]) + (", ..." if fitting[8:] else "")
    return f", or {subject} {shown}" if fitting else ""
