"""The table of results."""

_ROW = "{:<34} {:>7} {:>6} {:>7}  {}"
HEADING = _ROW.format("Case", "Seeds", "Failed", "CPU s", "Seen")


def row(case, result):
    seen = ", ".join(f"{name} {amount:,}" for name, amount in sorted(result.seen.items()))
    failed = len(result.failures)
    return _ROW.format(case.name, f"{case.seeds:,}", failed, f"{result.seconds:.1f}", seen)


def failure_lines(case, result, scale):
    """The first seed that failed at each place in the code."""
    places = {}
    for failure in result.failures:
        places.setdefault(failure.place, []).append(failure)
    for first, *others in places.values():
        yield f"  {first.error} ({first.place}; {len(others)} more)"
        yield f"    python -m tests.soak {case.name} --scale {scale:g} --seed {first.seed}"
