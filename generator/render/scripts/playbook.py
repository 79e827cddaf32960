"""Prints a thin Ansible playbook around install.sh."""

from generator.plan.plan import Plan
from generator.render.templating import TEMPLATES

# The playbook is itself full of Jinja, for Ansible to fill in.
_OUTER = TEMPLATES.overlay(
    variable_start_string="[[ ",
    variable_end_string=" ]]",
    block_start_string="[%",
    block_end_string="%]",
    keep_trailing_newline=True,
)


def render_playbook(plan: Plan) -> str:
    # One file cannot loop over tasks, but each reboot step pauses at most once.
    reboots = sum(step.spec.reboot for step in plan.steps)
    results = ", ".join(f"runbook_round_{number}" for number in range(reboots + 1))
    template = _OUTER.get_template("playbook.yml.j2")
    return template.render(id=plan.id, reboots=reboots, results=f"[{results}]")
