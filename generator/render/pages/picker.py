"""Which guide fits which machine, as data for the home page's picker."""

from typing import Any

from generator.model import versions
from generator.model.compatibility import Fact
from generator.plan.plan import Plan
from generator.render import prose
from generator.render.labels import Labels


def picker_data(plans: list[Plan], labels: Labels) -> dict[str, Any] | None:
    asked = {name: fact for name, fact in labels.compatibility.facts.items() if fact.picker}
    if not asked:
        return None
    current_first = sorted(plans, key=lambda plan: plan.runbook.legacy)
    used = {plan.product for plan in plans}
    products = [
        {"id": name, "label": labels.line(fact.title), "value": name}
        for name, fact in labels.compatibility.facts.items()
        if name in used
    ]
    return {
        "words": labels.starting_with("pick_"),
        "axes": [
            {"name": "stack", "title": labels.say("installs"), "options": products},
            *(
                {"name": name, "title": labels.line(fact.title), "options": _options(fact, labels)}
                for name, fact in asked.items()
            ),
        ],
        "guides": [
            {
                "id": plan.id,
                "title": labels.line(plan.runbook.title),
                "summary": labels.line(plan.runbook.summary),
                "product": plan.product,
                "needs": {
                    need.name: {
                        "must": versions.tests(need.must) if need.must else [],
                        "should": versions.tests(need.should) if need.should else [],
                        "text": prose.to_line(labels.need(need)),
                    }
                    for need in plan.needs
                    if need.name in asked
                },
            }
            for plan in current_first
        ],
    }


def _options(fact: Fact, labels: Labels) -> list[dict[str, str]]:
    if fact.choices:
        return [
            {"id": name, "label": f"{name} ({value})", "value": value}
            for name, value in fact.choices.items()
        ]
    return [
        {"id": value, "label": labels.line(label), "value": value}
        for value, label in fact.labels.items()
    ]
