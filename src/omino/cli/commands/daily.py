"""`omino daily`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from omino.cli.options import WORKERS, add_genre, add_group, given_values
from omino.cli.terminal.messages import tell
from omino.cli.terminal.reporter import TerminalReporter
from omino.cli.values import argument_type
from omino.cli.workers import workers_for
from omino.core.errors import OptionError
from omino.core.folders import held_folder
from omino.core.words import counted, listed
from omino.dailies.options import GROUPS, OPTIONS, date_of
from omino.genres import genre_named

SUCCESS = "every day's files are written"
EXAMPLES = (
    "fillomino --from 2027-01-04 --days 2 --title 'Coffee Break' -o fillomino",
    "evolomino --from 2027-01-04 --days 2 --size 6 --format svg,png --width 60 -o evolomino",
)


def add_flags(command: ArgumentParser) -> None:
    add_genre(command)
    add = command.add_argument
    add(
        "--from",
        dest="first",
        metavar="DATE",
        type=argument_type(date_of),
        required=True,
        help="the first day, such as 2027-01-04",
    )
    add(
        "-o",
        "--output",
        metavar="DIR",
        required=True,
        help="the folder; it keeps its puzzles and options",
    )
    for title, settings in {**GROUPS, "workers": WORKERS}.items():
        add_group(command, title, settings)


def run(flags: Namespace) -> int:
    # This brings in ReportLab, which help and completion should not wait for.
    from omino.dailies.index import NAME
    from omino.dailies.plan import DailyPlan

    folder = Path(flags.output)
    if flags.output in ("", "-") or (folder.exists() and not folder.is_dir()):
        raise OptionError(f"-o must name a folder, and {flags.output!r:.200} is not one")
    genre, settings = genre_named(flags.genre).name, given_values(flags, OPTIONS)
    with held_folder(folder / NAME):
        plan = DailyPlan(genre, flags.first, folder, settings, TerminalReporter())
        with workers_for(flags) as workers:
            plan.write(workers)
    first, last = plan.days[0], plan.days[-1]
    span = f"{first}" + f" to {last}" * (last != first)
    tell(f"Wrote {flags.output}: {counted(len(plan.days), 'day')}, {span}.")
    if plan.kept:
        tell(f"{counted(len(plan.kept), 'date')} kept the puzzle from an earlier run.")
    if plan.redrawn:
        tell(f"Also drew {listed(map(str, plan.redrawn))} again, to match a changed puzzle.")
    return 0
