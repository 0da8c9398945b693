from random import Random


def sheets(tab, prefix, *paths):
    """Opens and closes one sheet for each path, which is the ids to tap with spaces between."""
    for path in paths:
        tab.tap(*path.split())
        assert "sheet" in tab.ids, f"{path} opens no sheet"
        yield f"{prefix}-{path.split()[-1]}", tab
        tab.tap("close-sheet")


def first(tab, start):
    return next(name for name in tab.controls if name.startswith(start))


def play_until(tab, control):
    for _ in tab.random_taps(Random(0)):
        if control in tab.controls:
            return
    raise AssertionError(f"{control} never came up")
