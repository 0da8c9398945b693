"""Versioned JSON documents: everything that a device stores is one."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.session.codec import Malformed, decode, parse

T = TypeVar("T")
Document = dict[str, Any]
Migration = Callable[[Document], Document]


class TooNew(Exception):
    """A later release wrote this, so it must be left alone."""


def current_format(migrations: Sequence[Migration]) -> int:
    return len(migrations) + 1


def open_document(text: str, migrations: Sequence[Migration]) -> Document:
    return migrated(parse(text), migrations)


def read_field(text: str, migrations: Sequence[Migration], key: str, kind: type[T]) -> T:
    value: T = decode(open_document(text, migrations).get(key), kind)
    return value


def write_document(migrations: Sequence[Migration], **fields: str) -> str:
    """Each field is JSON already, so that a caller can keep what has not changed."""
    written = "".join(f',"{key}":{text}' for key, text in fields.items())
    return f'{{"format":{current_format(migrations)}{written}}}'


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
