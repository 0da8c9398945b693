"""The long run: many games, a crowded room, damaged input, and ten times the usual work."""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module

from tests.soak.report import HEADING, failure_lines, row
from tests.soak.running import results, trial

PARTS = ("games", "rooms", "fuzzing", "growth", "chromium")


def parse(arguments):
    parser = ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        default=PARTS,
        metavar="PART[/CASE]",
        help=f"any of {', '.join(PARTS)}; chromium needs `python -m tools.rig` and DARKNESS_SITE",
    )
    parser.add_argument("--scale", type=float, default=1, help="1 is the full run")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    parser.add_argument("--seed", type=int, help="run only this seed, and show its traceback")
    options = parser.parse_args(arguments)
    if not (options.scale > 0 and options.jobs > 0):
        parser.error("--scale and --jobs must be above zero")
    options.cases = []
    for name in options.names:
        if not (cases := cases_named(name, options.scale)):
            parser.error(f"no part or case is called {name}")
        options.cases += cases
    return options


def cases_named(name, scale):
    part = name.partition("/")[0]
    cases = import_module(f"tests.soak.{part}").cases(scale) if part in PARTS else ()
    return [case for case in cases if f"{case.name}/".startswith(f"{name}/")]


def main(arguments=None):
    options = parse(arguments)
    if options.seed is not None:
        for case in options.cases:
            print(case.name, dict(trial(case, options.seed)))
        return 0
    print(HEADING, flush=True)
    failed = False
    for case, result in results(options.cases, options.jobs):
        print(row(case, result), *failure_lines(case, result, options.scale), sep="\n", flush=True)
        failed |= bool(result.failures)
    print("FAILED" if failed else "All passed.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
