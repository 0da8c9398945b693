"""Versioned JSON documents: everything that a device stores is one."""

from collections.abc import Callable, Sequence
from typing import Any

from game.session.codec import Malformed, parse

Document = dict[str, Any]
Migration = Callable[[Document], Document]


class TooNew(Exception):
    """A later release wrote this, so it must be left alone."""


def current_format(migrations: Sequence[Migration]) -> int:
    return len(migrations) + 1


def open_document(text: str, migrations: Sequence[Migration]) -> Document:
    return migrated(parse(text), migrations)


def migrated(document: Any, migrations: Sequence[Migration]) -> Document:
    """`migrations[0]` takes format 1 to format 2, and so on."""
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise Malformed("format")
    if version > current_format(migrations):
        raise TooNew
    for migrate in migrations[version - 1 :]:
        document = migrate(document)
    return dict(document)
