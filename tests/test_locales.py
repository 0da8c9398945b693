"""The .po files, as a translator's tools and the game will read them."""

from collections import Counter
from gettext import c2py
from string import Formatter

import polib
import pytest

from game.locales import INDEX, SOURCES
from game.locales.compiling import entries

FILES = [path.relative_to(SOURCES / "en").as_posix() for path in sorted(SOURCES.glob("en/*.po"))]
EVERY_FILE = [f"{code}/{name}" for code in INDEX for name in FILES]


def read(name):
    return polib.pofile(str(SOURCES / name))


def placeholders(*sentences):
    return {name for one in sentences for _, name, _, _ in Formatter().parse(one) if name}


def sources(file):
    """Sentences for one exact number are each language's own affair."""
    kept = (it for it in file if "=" not in it.msgctxt and not it.obsolete)
    return {it.msgctxt: (it.msgid, it.msgid_plural) for it in kept}


@pytest.mark.parametrize("name", EVERY_FILE)
def test_a_file_names_its_language_and_has_every_plural_form(name):
    file, code = read(name), name.partition("/")[0]
    rule = file.metadata["Plural-Forms"]
    assert file.metadata["Language"] == code
    assert rule == read(f"{code}/general.po").metadata["Plural-Forms"]
    forms = set(map(c2py(rule.partition("plural=")[2].rstrip(";")), range(200)))
    assert [it.msgctxt for it in file if it.msgid_plural and forms - set(it.msgstr_plural)] == []


@pytest.mark.parametrize("name", FILES)
def test_spanish_translates_all_of_todays_english(name):
    assert sources(read(f"es/{name}")) == sources(read(f"en/{name}"))
    assert [it.msgctxt for it in read(f"es/{name}") if not it.translated()] == []


@pytest.mark.parametrize("code", INDEX)
def test_a_translation_has_the_placeholders_of_the_english(code):
    english = entries(SOURCES / "en")
    for key, entry in entries(SOURCES / code).items():
        if key.startswith("ears."):
            continue  # these are expressions
        source = english[key.partition("=")[0]]
        wanted = placeholders(source.msgid, source.msgid_plural)
        used = placeholders(entry.msgstr or entry.msgid, *entry.msgstr_plural.values())
        if entry.translated() and "=" not in key and not key.startswith("bot."):
            assert used == wanted, key
        assert used <= wanted, key


@pytest.mark.parametrize("code", INDEX)
def test_no_key_is_used_twice(code):
    files = (polib.pofile(str(path)) for path in SOURCES.glob(f"{code}/*.po"))
    keys = Counter(it.msgctxt for file in files for it in file if not it.obsolete)
    assert [key for key, times in keys.items() if times > 1] == []
