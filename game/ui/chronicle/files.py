"""The file that chronicles are exported to, and imported from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.chronicle.archive import Archive
from game.chronicle.record import decode_chronicle
from game.session.codec import Malformed, decode, dumps, parse
from game.session.documents import Migration, TooNew, current_format, migrated
from game.session.storage.document_store import Unreadable
from game.session.storage.ports import StorageFailure
from game.ui.core.frame import Notice

MIGRATIONS: tuple[Migration, ...] = ()
MAX_FILE_MB = 100
MAX_IN_A_FILE = 10_000
_FATES = {None: "added", StorageFailure.FULL: "no_room", StorageFailure.BLOCKED: "blocked"}


def export_text(documents: Iterable[str], breaks: Sequence[int] = ()) -> str:
    return (
        f'{{"format":{current_format(MIGRATIONS)},"breaks":{dumps(breaks, tuple[int, ...])},'
        '"chronicles":[\n' + ",\n".join(documents) + "\n]}\n"
    )


class _Refused(Exception):
    """The argument ends the key of the message."""


def import_file(archive: Archive, content: bytes, tell: Callable[[list[Notice]], object]) -> None:
    """Tells what became of it, once that is known. It replaces only what is damaged."""
    try:
        documents, breaks = _read(content.decode("utf-8-sig", errors="replace"))
    except _Refused as why:
        tell([Notice(f"chronicles.file.{why}", {"limit": MAX_IN_A_FILE})])
        return
    fates, offered, detail = _admit(archive, documents)
    store = archive.documents.store

    def finish() -> None:
        fates.update(_FATES[store.unsaved.get(key)] for key in offered)
        store.withdraw(offered)
        if fates["added"] and breaks:
            archive.add_breaks(*breaks)
        tell([Notice(f"chronicles.{k}", {"count": n, "detail": detail}) for k, n in fates.items()])

    store.when_settled(finish)


def _read(text: str) -> tuple[list[object], tuple[int, ...]]:
    try:
        data = parse(text)
    except Malformed:
        raise _Refused("json" if text.strip() else "empty") from None
    try:
        documents, breaks = _contents(data)
    except (TooNew, Malformed) as error:
        raise _Refused("newer" if isinstance(error, TooNew) else "other") from None
    if len(documents) > MAX_IN_A_FILE:
        raise _Refused("many")
    return documents, breaks


def _contents(data: object) -> tuple[list[object], tuple[int, ...]]:
    if isinstance(data, dict) and "outcome" in data:  # one stored chronicle, downloaded as it was
        return [data], ()
    if not (isinstance(data, dict) and data.get("chronicles")):
        raise Malformed("chronicles")
    document = migrated(data, MIGRATIONS)
    if not isinstance(document["chronicles"], list):
        raise Malformed("chronicles")
    return document["chronicles"], decode(document.get("breaks", []), tuple[int, ...])


def _admit(archive: Archive, documents: list[object]) -> tuple[Counter[str], list[str], str]:
    """Why some were left out, the keys of the rest, and the fault of the first damaged one."""
    fates: Counter[str] = Counter()
    offered, detail = [], ""
    for document in documents:
        try:
            chronicle = decode_chronicle(document)
        except (TooNew, Malformed) as error:
            fates["newer" if isinstance(error, TooNew) else "damaged"] += 1
            detail = detail or str(error)
            continue
        here = archive.documents.summary(chronicle.outcome.id)
        if here is None or (isinstance(here, Unreadable) and not here.newer):
            archive.keep(chronicle, report=lambda _: None)
            offered.append(archive.documents.key(chronicle.outcome.id))
        else:
            fates["known"] += 1
    return fates, offered, detail
