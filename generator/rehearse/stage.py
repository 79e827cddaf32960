"""A container that is ready for one rehearsal: a sudo user, the stand-ins and the script."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from generator.model.rehearsal import Rehearsal
from generator.rehearse.engine import Container, RehearsalFailed
from generator.shell import quoting

ROOT = "/opt/rehearsal"
HOME = "/home/reader"
STATE = "/var/lib/rehearsal"
_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


@dataclass(frozen=True)
class Stage:
    container: Container
    rehearsal: Rehearsal
    settings: dict[str, str]

    def set_up(self, script: str, stand_ins: Path) -> None:
        ours = Path(__file__).parent / "container"
        files = {file.name: file.read_bytes() for file in ours.glob("*.sh")}
        for name in self.rehearsal.stand_ins:
            for file in filter(Path.is_file, (stand_ins / name).rglob("*")):
                files[f"stand-ins/{file.relative_to(stand_ins)}"] = file.read_bytes()
        for name in self.rehearsal.borrow:
            if not (program := shutil.which(name)):
                raise RehearsalFailed(f'This rehearsal borrows "{name}". Put it on PATH first.')
            files[f"borrowed/{Path(name).name}"] = Path(program).read_bytes()
        # A stand-in may need to know the branch, to lay out the machine that it is for.
        variables = {f"SET_{name}": value for name, value in self.settings.items()}
        variables |= {str(name): value for name, value in self.rehearsal.env.items()}
        lines = [f"{name}={quoting.literal(value)}\n" for name, value in variables.items()]
        files |= {"env.sh": "".join(lines).encode(), "install.sh": script.encode()}
        self.container.put(ROOT, files)
        if self.rehearsal.prepare:
            print("Preparing the container", flush=True)
            self.container.as_root("bash", "-ec", self.rehearsal.prepare)
        self.container.as_root(f"{ROOT}/prepare.sh", *self.rehearsal.stand_ins)

    def start(self, *command: str, **variables: str) -> subprocess.Popen[str]:
        env = {"HOME": HOME, "USER": "reader", "PATH": _PATH, "LANG": "C.UTF-8", **variables}
        options = [
            f"--env={name}={value}" for name, value in [*env.items(), *self.rehearsal.env.items()]
        ]
        return self.container.start(["-u", "reader", "-w", HOME, *options], list(command))

    def run(self, *command: str, quiet: bool = False, **variables: str) -> tuple[int, str]:
        """As the user, showing the output as it comes."""
        lines = []
        with self.start(*command, **variables) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            try:
                for line in process.stdout:
                    lines.append(line)
                    if not quiet:
                        show(line)
            except BaseException:
                process.kill()
                raise
        return process.returncode, "".join(lines)

    def reboot(self) -> None:
        print("-- Simulating a reboot", flush=True)
        self.container.restart()
        self.container.as_root(f"{ROOT}/reboot.sh", *self.rehearsal.stand_ins)

    def act_as_person(self, step: str) -> None:
        shell = {str(name): text for name, text in self.rehearsal.by_hand.items()}.get(step)
        if shell is None:
            raise RehearsalFailed(f'Step "{step}" waits for a person. Add it under "by_hand".')
        print(f"-- Standing in for the person in {step}", flush=True)
        noted = f'. {ROOT}/lib.sh; observe step "$0"; observe called person\n{shell}\nobserve step'
        if self.run("bash", "-ec", noted, step)[0]:
            raise RehearsalFailed(f'The "by_hand" shell of step "{step}" failed.')

    def take_trace(self) -> str:
        return self.container.as_root("sh", "-c", f"cat {STATE}/trace; : >{STATE}/trace")


def show(line: str) -> None:
    print(f"  | {line}", end="", flush=True)
