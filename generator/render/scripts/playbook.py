"""Prints a thin Ansible playbook around install.sh."""

from generator.model.exit_status import ExitStatus
from generator.render.templating import TEMPLATES

# The playbook is itself full of Jinja, for Ansible to fill in.
_OUTER = TEMPLATES.overlay(
    variable_start_string="[[ ",
    variable_end_string=" ]]",
    block_start_string="[%",
    block_end_string="%]",
    keep_trailing_newline=True,
)


_REASONS = {
    ExitStatus.FAILED: "A step or a check failed.",
    ExitStatus.WRONG_USAGE: "Wrong usage.",
    ExitStatus.UNFIT: "The requirements are not met.",
    ExitStatus.REBOOT: "It still needs a reboot.",
    ExitStatus.WAITING: "A step is waiting for a person.",
    ExitStatus.LOCKED: "The script is already running.",
}


def render_playbook(runbook_id: str, reboots: int) -> str:
    """One file cannot loop over tasks, but each reboot step pauses at most once."""
    results = ", ".join(f"runbook_round_{number}" for number in range(reboots + 1))
    return _OUTER.get_template("playbook.yml.j2").render(
        id=runbook_id,
        reboots=reboots,
        results=f"[{results}]",
        reasons=_REASONS,
        reboot_status=ExitStatus.REBOOT,
        failed_status=ExitStatus.FAILED,
    )
