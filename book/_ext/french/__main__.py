"""Keep the French edition in step with the English one."""

import argparse
import json
import sys
from pathlib import Path

from ..pages import twin_faults
from . import catalogue
from .twins import Twin


def stale(paths: list[Path]) -> list[str]:
    """List what is missing, stale or different in these twins, or in all."""
    root = Path.cwd()
    if not paths:
        return twin_faults(root)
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


def strings(paths: list[Path]) -> list[str]:
    """Print the entries that these modules of clustlib lack, or all, ready to be filled in."""
    faults = list(catalogue.faulty_entries())
    for module in [path.resolve() for path in paths] or catalogue.modules():
        faults += catalogue.formatted_too_early(module)
        if lacking := catalogue.lacking(module):
            print(f"# {module.relative_to(catalogue.PACKAGE.parent)}")
            print(*(f'{json.dumps(text, ensure_ascii=False)} = ""' for text in lacking), sep="\n")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (stale, accept, strings):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.add_argument("paths", nargs="*", type=Path)
        command.set_defaults(run=run)
    arguments = parser.parse_args()
    sys.exit("\n".join(arguments.run(arguments.paths)) or None)


if __name__ == "__main__":
    main()
