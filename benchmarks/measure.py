"""Times whole commands side by side, in CPU seconds and peak memory. Needs Linux or macOS."""

import os
import secrets
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# A child's peak memory starts from its parent's, so a bare Python does the launching.
_LAUNCHER = """
import os, sys
pid = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ,
                      file_actions=[(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)])
_, status, usage = os.wait4(pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass
class Marks:
    """How a crib's words came out, and whether they were marked to be checked."""

    right: int = 0
    needlessly_marked: int = 0  # of those
    wrong_but_marked: int = 0
    wrong_and_unmarked: int = 0

    @property
    def total(self) -> int:
        return self.right + self.wrong_but_marked + self.wrong_and_unmarked

    def add(self, *, is_right: bool, is_marked: bool) -> None:
        if is_right:
            self.right += 1
            self.needlessly_marked += 1 if is_marked else 0
        elif is_marked:
            self.wrong_but_marked += 1
        else:
            self.wrong_and_unmarked += 1

    def __str__(self) -> str:
        return (
            f"{self.right} of {self.total} right, {self.wrong_but_marked} wrong but marked, "
            f"{self.wrong_and_unmarked} wrong and unmarked, "
            f"{self.needlessly_marked} needlessly marked"
        )


def draw_seeds(count: int, first: int | None = None) -> range:
    """Seeds that no test has used, unless the first is given."""
    first = first or 10**6 + secrets.randbelow(10**9)
    return range(first, first + count)


def propgen(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "propgen", *map(str, arguments)]


def books_folder() -> Path | None:
    folder = os.environ.get("PROPGEN_BOOKS")
    return Path(folder).resolve() if folder else None


def measure(command: list[str], exit_code: int = 0) -> Cost:
    """One run, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        done = subprocess.run(launch, cwd=folder, capture_output=True, text=True, check=True)
    code, seconds, peak = done.stdout.split()
    if int(code) != exit_code:
        raise SystemExit(f"{' '.join(command)} exited with {code}:\n{done.stderr}")
    return Cost(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def measure_in_turn(commands: dict[str, list[str]], rounds: int = 3) -> dict[str, Cost]:
    """Each command's median cost. They take turns, so a busy spell falls on all alike."""
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds)]
    costs = {
        name: Cost(
            statistics.median(run[name].seconds for run in runs),
            statistics.median(run[name].megabytes for run in runs),
        )
        for name in commands
    }
    for name, cost in costs.items():
        print(f"  {name:52} {cost}")
    return costs


def claim(what: str, value: float, *, at_least: float = 0, at_most: float = 0) -> None:
    """Print a figure beside its target."""
    target = f"at least {at_least:g}" if at_least else f"at most {at_most:g}"
    met = value >= at_least if at_least else value <= at_most
    print(f"{what:54} {value:8.2f}   {target}: {'met' if met else 'MISSED'}")
