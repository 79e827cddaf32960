"""What `runbook diagnose` prints."""

import json
import re
import textwrap
from typing import BinaryIO

from generator.check import problems as rules
from generator.diagnose.matcher import diagnose
from generator.findings import Refused
from generator.load.project import KnownProblems
from generator.render import prose


def report(log: BinaryIO, known: KnownProblems, language: str, as_json: bool) -> str:
    problems = known.problems
    if mistakes := [*known.findings, *rules.check(problems)]:
        raise Refused(*mistakes)
    found = [
        {
            "id": one.id,
            "title": prose.to_line(problems[one.id].title.of(language)),
            "line": one.line,
        }
        for one in diagnose(log, problems)
    ]
    if as_json:
        return json.dumps(found, indent=2)
    words = known.catalogues[language].script
    sections: list[str] = []
    for one in found:
        problem = problems[one["id"]]
        # A log is untrusted: it must not drive the terminal.
        line = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", one["line"]).strip()
        body = [
            f"> {line}",
            *(prose.to_terminal(text.of(language)) for text in (problem.cause, problem.fix)),
        ]
        body += [textwrap.indent(problem.run.rstrip(), "    ")] if problem.run else []
        heading = words["also_likely" if sections else "likely"] % (one["title"], one["id"])
        sections.append(heading + "\n" + textwrap.indent("\n".join(body), "  "))
    return "\n\n".join(sections) or words["no_problem"]
