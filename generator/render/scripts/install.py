"""Prints install.sh: the runbook as declarations, the problems, our messages, then the runtime."""

import textwrap

from generator import __version__
from generator.load.project import Project
from generator.model import versions
from generator.model.text import Text
from generator.plan import blocks
from generator.plan.plan import Plan, PlannedStep
from generator.plan.setup import builds_on, new_terminal_block
from generator.plan.splice import mentioned
from generator.render import prose
from generator.render.labels import Labels
from generator.render.scripts.runtime import GUARDS, SHARED_HEADING, runtime_text
from generator.render.templating import TEMPLATES
from generator.shell import syntax

_QUOTED_TEXT = (
    "# shellcheck disable=SC1003,SC1010,SC1078,SC1079,SC1111,SC1112,SC2016,SC2026,SC2088"
    "  # quoted text, not code"
)


def render_script(plan: Plan, labels: list[Labels], alternatives: list[Plan], shared: str) -> str:
    """`labels` has one entry for each language, and `shared` is from `render_shared`."""
    languages = [one.words.language for one in labels]
    return TEMPLATES.get_template("install.sh.j2").render(
        plan=plan,
        labels=labels,
        languages=languages,
        commenter=labels[languages.index("en") if "en" in languages else 0],
        alternatives=alternatives,
        shared=shared,
        guards=GUARDS,
        quoted_text=_QUOTED_TEXT,
        version=__version__,
        new_terminal=new_terminal_block(plan.id),
        block_count=_block_count(plan, labels[0]),
        comment=_comment,
        tests=versions.tests,
        file_name=blocks.file_name,
        builds_on=builds_on,
        sudo_marks=_sudo_marks,
        undo_uses=_undo_uses,
        background=_background,
    )


def render_shared(project: Project) -> str:
    """The part that is the same in all of a project's scripts."""
    return TEMPLATES.get_template("shared.sh.j2").render(
        heading=SHARED_HEADING,
        problems=project.problems,
        languages=project.languages,
        catalogues=project.catalogues.values(),
        quoted_text=_QUOTED_TEXT,
        runtime=runtime_text(),
    )


def _block_count(plan: Plan, labels: Labels) -> int:
    """The here-documents in the script: the blocks, the one for a new terminal, and advice."""
    advice = [problem for problem in labels.problems.values() if problem.run]
    return len([*plan.blocks(), *plan.setups, *plan.facts, *advice]) + 1


def _comment(text: str) -> str:
    lines = textwrap.wrap(
        " ".join(text.split()), 96, break_long_words=False, break_on_hyphens=False
    )
    # shellcheck would take a comment that starts with its name for an order.
    return "\n".join(f"# {line}".replace("# shellcheck", "# ShellCheck") for line in lines)


def _sudo_marks(*some_blocks: blocks.Block | None) -> list[str]:
    return [
        f"sudo-{block.role}"
        for block in some_blocks
        if block and block.role != "download" and syntax.uses_sudo(block.source)
    ]


def _undo_uses(step: PlannedStep, plan: Plan) -> list[str]:
    """The variables whose values the script saves for the undo."""
    storable = [name for name in plan.variables if name not in plan.secret_variables]
    return mentioned(storable, step.spec.undo or "")


def _background(plan: Plan, labels: Labels) -> str:
    """What --help ends with."""
    texts = [*plan.runbook.waive.values(), plan.runbook.origin]
    language = Text(labels.words.language)
    return "\n\n".join(prose.to_terminal(text.of(language)) for text in texts if text)
