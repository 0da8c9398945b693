"""The poster page that other sites frame."""


def files() -> dict[str, bytes]:
    return {}
