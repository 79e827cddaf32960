"""The guides that a script may name when the machine does not fit its own."""

from collections import defaultdict

from generator.plan.plan import Plan

MAX_ALTERNATIVES = 20


def alternatives(plans: list[Plan]) -> dict[str, list[Plan]]:
    """By guide. Those for the same product come first, and current ones before legacy ones."""
    ranked = sorted((plan for plan in plans if plan.needs), key=lambda plan: plan.runbook.legacy)
    by_product = defaultdict(list)
    for plan in ranked:
        by_product[plan.product].append(plan)
    found = {}
    for plan in plans:
        near = [*by_product[plan.product][: MAX_ALTERNATIVES + 1], *ranked[: MAX_ALTERNATIVES + 1]]
        others = {other.id: other for other in near if other is not plan}
        found[plan.id] = list(others.values())[:MAX_ALTERNATIVES] if plan.needs else []
    return found
