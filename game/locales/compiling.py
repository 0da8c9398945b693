"""Compiles each language's .po files into one .mo, which is looked up by key.

In a .po file the key is an entry's `msgctxt`, so that translators see the English as its `msgid`.
What a language lacks is filled in with English here, so no reader needs a second catalogue.
"""

import json
import re
import zlib
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polib import POEntry

ENGLISH = "en"
_IN_THE_INDEX = re.compile(r"language|title|poster\.from_card|solo\.(minion|overlord)|ears\..+")
Forms = list[str]  # one sentence, or one for each plural form


def refresh(sources: Path, compiled: Path) -> None:
    """Compiles everything if anything has changed, as Python does with bytecode."""
    index = compiled / "index.json"
    changed = max(path.stat().st_ctime for path in (Path(__file__), sources, *sources.rglob("*")))
    if index.exists() and index.stat().st_mtime > changed:
        return
    compiled.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=compiled) as scratch:  # another process may be reading
        for name, content in compile_all(sources).items():
            Path(scratch, name).write_bytes(content)
            Path(scratch, name).replace(compiled / name)


def compile_all(sources: Path) -> dict[str, bytes]:
    codes = sorted({path.parent.name for path in sources.glob("*/*.po")} - {ENGLISH})
    english = entries(sources / ENGLISH)
    files, index = {}, {}
    for code in (ENGLISH, *codes):
        own = entries(sources / code)
        words = dict(_words(own, english))
        # A static host would send a .mo as it is, at three times the size.
        files[f"{code}.mo.z"] = zlib.compress(_binary(words, _plural_rule(sources / code)), 9)
        index[code] = {key: words[key][0] for key in english if _IN_THE_INDEX.fullmatch(key)}
    return files | {"index.json": json.dumps(index).encode()}


def entries(folder: Path) -> dict[str, "POEntry"]:
    import polib  # late, since a checkout that is up to date runs without it

    files = (polib.pofile(str(path)) for path in sorted(folder.glob("*.po")))
    return {str(entry.msgctxt): entry for file in files for entry in file if not entry.obsolete}


def _plural_rule(folder: Path) -> str:
    import polib

    return polib.pofile(str(folder / "general.po")).metadata["Plural-Forms"]


def _words(own: dict[str, "POEntry"], english: dict[str, "POEntry"]) -> Iterator[tuple[str, Forms]]:
    translated = {key: entry for key, entry in own.items() if entry.translated()}
    for key, entry in english.items():
        if key.partition("=")[0] in translated:
            continue
        yield key, [entry.msgid_plural or entry.msgid]
        if entry.msgid_plural:  # English counts in its own way, whatever this language's rule
            yield f"{key}=1", [entry.msgid]
    for key, entry in translated.items():
        if key.startswith("bot.") and key in english:
            yield key, [_padded(entry.msgstr, english[key].msgid)]
            continue
        yield key, [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _padded(pool: str, english: str) -> str:
    """A short pool goes round again, since bots that ran out of lines would play differently."""
    lines = pool.strip().splitlines()
    return "\n".join(islice(cycle(lines), max(len(lines), len(english.splitlines()))))


def _binary(words: dict[str, Forms], plural_rule: str) -> bytes:
    import polib

    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plural_rule}
    file.extend(
        polib.POEntry(msgid=key, msgid_plural=key, msgstr_plural=dict(enumerate(forms)))
        if len(forms) > 1
        else polib.POEntry(msgid=key, msgstr=forms[0])
        for key, forms in words.items()
    )
    return file.to_binary()
