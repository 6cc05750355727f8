"""Run the named benchmarks, or all of them, and print a Markdown table for each."""

import importlib
import pkgutil
import sys
from pathlib import Path

from .harness import Row, Skipped

HEADER = (
    "| Job | clustlib (s) | Peer | Peer (s) | Ratio | Peak (MB) | Result |\n" + "|---" * 7 + "|"
)


def formatted(row: Row) -> str:
    ratio = row.ours / row.theirs if row.ours and row.theirs else None
    ours, theirs, ratio_text = (f"{x:.3g}" if x else "" for x in (row.ours, row.theirs, ratio))
    peak = "" if row.peak is None else f"{row.peak:,.0f}"
    return f"| {row.job} | {ours} | {row.peer} | {theirs} | {ratio_text} | {peak} | {row.note} |"


def main() -> None:
    modules = {module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])}
    areas = sorted(modules - {"__main__", "_shapes", "harness"})
    if unknown := set(sys.argv[1:]) - set(areas):
        sys.exit(f"No benchmark is named {', '.join(unknown)}. Choose among {', '.join(areas)}.")
    for area in sys.argv[1:] or areas:
        print(f"\n## {area}\n\n{HEADER}")
        try:
            for row in importlib.import_module(f".{area}", __package__).run():
                print(formatted(row), flush=True)
        except Skipped as reason:
            print(f"\nThe rest is skipped: {reason}")


if __name__ == "__main__":
    main()
