"""The file that chronicles are exported to, and imported from."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.session.codec import Malformed, decode, dumps, parse
from game.session.documents import Migration, TooNew, current_format, migrated
from game.ui.chronicle.archive import Archive, Setback
from game.ui.chronicle.record import decode_chronicle
from game.ui.frame import Notice

MIGRATIONS: tuple[Migration, ...] = ()
MAX_FILE_MB = 4
MAX_IN_A_FILE = 1000


def export_text(documents: Iterable[str], breaks: Sequence[int] = ()) -> str:
    return (
        f'{{"format":{current_format(MIGRATIONS)},"breaks":{dumps(breaks, tuple[int, ...])},'
        '"chronicles":[\n' + ",\n".join(documents) + "\n]}\n"
    )


def import_file(archive: Archive, content: bytes) -> list[Notice]:
    """Says what became of it. Nothing on the device is replaced, unless it is damaged."""
    text = content.decode("utf-8-sig", errors="replace")
    try:
        data = parse(text)
    except Malformed:
        return [Notice("chronicles.file.json" if text.strip() else "chronicles.file.empty")]
    try:
        documents, breaks = _contents(data)
    except TooNew:
        return [Notice("chronicles.file.newer")]
    except Malformed:
        return [Notice("chronicles.file.other")]
    if len(documents) > MAX_IN_A_FILE:
        return [Notice("chronicles.file.many", {"limit": MAX_IN_A_FILE})]
    fates, detail = _admit(archive, documents)
    if fates["added"] and breaks:
        archive.add_breaks(*breaks)
    return [Notice(f"chronicles.{k}", {"count": n, "detail": detail}) for k, n in fates.items()]


def _contents(data: object) -> tuple[list[object], tuple[int, ...]]:
    if isinstance(data, dict) and "outcome" in data:  # one stored chronicle, downloaded as it was
        return [data], ()
    if not (isinstance(data, dict) and data.get("chronicles")):
        raise Malformed("chronicles")
    document = migrated(data, MIGRATIONS)
    if not isinstance(document["chronicles"], list):
        raise Malformed("chronicles")
    return document["chronicles"], decode(document.get("breaks", []), tuple[int, ...])


def _admit(archive: Archive, documents: list[object]) -> tuple[Counter[str], str]:
    """How many met each fate, and what was wrong with the first damaged one."""
    fates: Counter[str] = Counter()
    detail = ""
    for document in documents:
        try:
            fates[_admit_one(archive, document, full=bool(fates["no_room"]))] += 1
        except TooNew:
            fates["newer"] += 1
        except Malformed as error:
            fates["damaged"] += 1
            detail = detail or str(error)
    return fates, detail


def _admit_one(archive: Archive, document: object, *, full: bool) -> str:
    chronicle = decode_chronicle(document)
    name = chronicle.outcome.id
    here = archive.text(name) is not None
    if here and (archive.open(name) or archive.unreadable()[name].newer):
        return "known"
    setback = Setback.LIMIT if full else archive.store(chronicle)
    return "added" if not setback else "blocked" if setback is Setback.BLOCKED else "no_room"
