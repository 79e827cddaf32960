"""Prints install.sh: the runbook as data, the problems, our messages, then the runtime."""

from pathlib import Path

from generator import __version__
from generator.load.project import Project
from generator.model import versions
from generator.model.runbook import Setting
from generator.plan import blocks
from generator.plan.plan import Plan, PlannedStep
from generator.render.labels import Labels
from generator.render.templating import TEMPLATES
from generator.shell import quoting, syntax

_QUOTED_TEXT = (
    "# shellcheck disable=SC1003,SC1010,SC1078,SC1079,SC1111,SC1112,SC2016,SC2026,SC2088"
    "  # quoted text, not code"
)


def render_script(plan: Plan, labels: list[Labels], alternatives: list[Plan], shared: str) -> str:
    return TEMPLATES.get_template("install.sh.j2").render(
        plan=plan,
        labels=labels,
        languages=[one.words.language for one in labels],
        alternatives=alternatives,
        shared=shared,
        quoted_text=_QUOTED_TEXT,
        version=__version__,
        tests=versions.tests,
        kind=_kind,
        flags=_flags,
        saved_as=blocks.saved_as,
        as_word=quoting.with_variables,
        uses_sudo=syntax.uses_sudo,
    )


def render_shared(project: Project) -> str:
    """The part that is the same in all of a project's scripts."""
    return TEMPLATES.get_template("shared.sh.j2").render(
        problems=project.problems,
        languages=project.languages,
        catalogues=project.catalogues.values(),
        quoted_text=_QUOTED_TEXT,
        runtime=_runtime(),
    )


def _runtime() -> str:
    files = sorted((Path(__file__).parents[2] / "runtime").glob("*.sh"))
    comparing = ["# ---- Comparing versions, as the blocks above do.", *blocks.snippet("holds"), ""]
    return "\n".join([*comparing, *(file.read_text(encoding="utf-8") for file in files)])


def _kind(setting: Setting) -> str:
    if setting.secret:
        return "secret"
    return "required" if setting.default is None else "default"


def _flags(step: PlannedStep) -> str:
    flags = {
        "manual": step.spec.manual,
        "reboot": step.spec.reboot,
        "always": step.spec.always,
        "sudo": any(syntax.uses_sudo(block.source) for block in step.blocks),
        "sudo-undo": step.undo and syntax.uses_sudo(step.undo.source),
    }
    return " ".join(flag for flag, present in flags.items() if present)
