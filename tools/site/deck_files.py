"""The files that only the deck screens fetch."""


def files() -> dict[str, bytes]:
    return {}
