"""Keep the French edition in step with the English one."""

import argparse
import sys
from pathlib import Path

from ..pages import twin_faults
from . import catalogue
from .twins import Twin


def stale(paths: list[Path]) -> list[str]:
    """List what is missing, stale or different in these twins, or in the whole edition."""
    root = Path.cwd()
    if not paths:
        return [*catalogue.faults(), *twin_faults(root)]
    twins = [Twin.at(root, path) for path in paths]
    return [fault for twin in twins for fault in twin.stale() + twin.faults()]


def accept(paths: list[Path]) -> list[str]:
    """Check these twins, and record that they translate today's English."""
    faults = [] if paths else ["Name the twins that you have brought up to date."]
    for twin in (Twin.at(Path.cwd(), path) for path in paths):
        faults += (found := twin.faults())
        if not found:
            twin.accept()
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (stale, accept):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.add_argument("paths", nargs="*", type=Path)
        command.set_defaults(run=run)
    arguments = parser.parse_args()
    sys.exit("\n".join(arguments.run(arguments.paths)) or None)


if __name__ == "__main__":
    main()
