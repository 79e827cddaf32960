"""The doctests of this repository's own guides and manual: one case for each block."""

import tempfile
from pathlib import Path

import pytest

from generator.doctest.suite import Suite, manual_files
from generator.output import write_files
from tests.support import repository
from tests.support.projects import REPOSITORY

RENDERING = repository.rendering()
SCRATCH = tempfile.TemporaryDirectory()
write_files(Path(SCRATCH.name), RENDERING.plain_files())
SUITE = Suite(Path(SCRATCH.name), manual=manual_files(REPOSITORY))

# One worker runs them all, so that shellcheck's one batch is not run by each.
pytestmark = pytest.mark.xdist_group("site")


@pytest.mark.parametrize("case", SUITE.cases, ids=lambda case: case.name)
def test_block(case):
    assert not (failure := case.failure()), failure


def test_the_built_html_and_the_published_scripts(site):
    cases = Suite(Path(SCRATCH.name), site).cases
    built = [case for case in cases if case.name.endswith(("/html", "/published"))]
    assert len(built) == 3 * len(RENDERING.plans)
    assert [failure for case in built if (failure := case.failure())] == []


def test_every_block_has_a_case():
    for plan in RENDERING.plans:
        for language in ("en", "zh"):
            names = [
                case.name for case in SUITE.cases if case.name.startswith(f"{plan.id}/{language}/")
            ]
            compared = [
                name
                for name in names
                if not name.endswith(("call", "resume", "problem", "complete"))
            ]
            assert len(compared) == len([*plan.setups, *plan.blocks()]) > 0
