"""Every generated file of a project, by its path."""

from dataclasses import dataclass
from functools import cached_property

from generator.load.project import Project
from generator.plan.plan import Plan
from generator.plan.rehearsal_status import RehearsalStatus, rehearsal_status
from generator.render.labels import Labels
from generator.render.pages.guide import checksum, render_page
from generator.render.pages.overview import render_compatibility, render_troubleshooting
from generator.render.scripts.alternatives import alternatives
from generator.render.scripts.install import render_script, render_shared
from generator.render.scripts.playbook import render_playbook

COMPATIBILITY = "compatibility/index.md"
TROUBLESHOOTING = "troubleshooting/index.md"


@dataclass(frozen=True)
class Rendering:
    project: Project
    plans: list[Plan]
    mistakes: str = ""
    """Under `serve`: why these are not the pages of the latest edit."""

    @cached_property
    def scripts(self) -> dict[str, str]:
        labels = [self.labels(language) for language in self.project.languages]
        shared = render_shared(self.project)
        others = alternatives(self.plans)
        return {
            script_path(plan): render_script(plan, labels, others[plan.id], shared)
            for plan in self.plans
        }

    @cached_property
    def rehearsal_statuses(self) -> dict[str, RehearsalStatus]:
        return {
            plan.id: rehearsal_status(plan, record, self.project.rehearsal(plan.id).stands_in_for)
            for plan in self.plans
            if (record := self.project.records.get(plan.id))
        }

    def labels(self, language: str) -> Labels:
        project = self.project
        return Labels(project.catalogues[language], project.compatibility, project.problems)

    def page(self, plan: Plan, language: str, in_subfolder: bool = True) -> str:
        root, script = "../" * (3 if in_subfolder else 2), self.scripts[script_path(plan)]
        return render_page(
            plan, self.labels(language), script, root, self.rehearsal_statuses.get(plan.id)
        )

    def pages(self, language: str, in_subfolder: bool) -> dict[str, str]:
        pages = {page_path(plan): self.page(plan, language, in_subfolder) for plan in self.plans}
        if self.project.compatibility.rules or self.project.compatibility.probed:
            pages[COMPATIBILITY] = render_compatibility(self.labels(language))
        if self.project.problems:
            pages[TROUBLESHOOTING] = render_troubleshooting(self.labels(language))
        return pages

    def playbooks(self) -> dict[str, str]:
        return {
            f"scripts/{plan.id}/playbook.yml": render_playbook(plan.id, plan.reboots)
            for plan in self.plans
        }

    def checksums(self) -> dict[str, str]:
        scripts = self.scripts.items()
        return {f"{path}.sha256": f"{checksum(text)}  install.sh\n" for path, text in scripts}

    def plain_files(self) -> dict[str, str]:
        """What `runbook render` writes."""
        return (
            self.scripts
            | self.playbooks()
            | {
                f"{language}/{path}": page
                for language in self.project.languages
                for path, page in self.pages(language, in_subfolder=True).items()
            }
        )


def page_path(plan: Plan) -> str:
    return f"guides/{plan.id}/index.md"


def script_path(plan: Plan) -> str:
    return f"scripts/{plan.id}/install.sh"
