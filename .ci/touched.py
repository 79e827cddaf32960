"""Prints the runbooks whose own file, parts, rehearsal or stand-ins differ from a git revision."""

import subprocess
import sys
from pathlib import Path

from generator import build
from generator.load.project import REHEARSALS, STAND_INS, yaml_files

rendering = build.render(Path())
project = rendering.project
names = subprocess.check_output(["git", "diff", "-z", "--name-only", sys.argv[1], "--"], text=True)
changed = {project.root / name for name in names.split("\0")}
rehearsal_files = yaml_files(project.root / REHEARSALS, [])
for plan in rendering.plans:
    sources = {plan.file, rehearsal_files.get(plan.id)}
    sources |= {block.source.place.file for block in plan.blocks()}
    sources |= {name.place.file for name in (*plan.settings, *dict(plan.env))}
    for stand_in in project.rehearsal(plan.id).stand_ins:
        sources |= set((project.root / STAND_INS / stand_in).rglob("*"))
    if sources & changed:
        print(plan.id)
