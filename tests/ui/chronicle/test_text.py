"""Real parsers read the copied text, and must find in it only what we put there."""

from collections import Counter
from dataclasses import replace

import mwparserfromhell
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mwparserfromhell.nodes import Heading, HTMLEntity, Tag, Text

from game.model.cards import CardType, Excuse
from game.model.events import Blamed, Said, Told, Withered
from game.model.names import tidy
from game.model.reasons import Reason
from game.ui.chronicle.retelling import Retelling
from game.ui.chronicle.text import DIALECTS, as_text
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen
from tests.ui.chronicle.tales import chronicle, copied, scripted
from tests.ui.driver import tab_at

TRICKS = (
    *("[a](https://e.org)", "![a](b.png)", "<https://e.org>", "https://e.org/a_b", "www.e.org"),
    *("e.org", "a@e.org", "mailto:a@e.org", "//e.org", "ftp://1.2.3.4", "[^1]", "[a]: b", "&amp;"),
    *("*a*", "**", "_a_", "~~a~~", "`a`", "```", "\\", "a\\", "$a$", "# a", "> a", "- a", "+ a"),
    *("1. a", "1) a", "---", "===", "a|b", "||", "!!", "|}", "{|", "|-", "<b>a</b>", "<!--"),
    *("[[a]]", "[[Category:a]]", "[//e.org a]", "{{a}}", "{{{1}}}", "{{subst:a}}", "~~~~", "'"),
    *("''a''", "__NOTOC__", "#REDIRECT", "== a ==", "; a : b", ": a", "* a", "</nowiki>", "-{a}-"),
    *("<ref>a</ref>", "ISBN 0306406152", "RFC 1", "@a", "#1", ":tada:", "news:a", "😀", "é"),
)
MARKDOWN = MarkdownIt("gfm-like")


def document(dialect, trick):
    """The trick is a name, a story, a card's title and the mission."""
    card = Excuse("x", CardType.PLACE, "castle", {"en": trick}, {})
    log = Told(1, card), Said(1, trick), Blamed(1, 2, None), Withered(1, Reason.SLOW, 1)
    kept = chronicle(scripted(*log, Said(3, "Hush. " * 30)))  # so that no award counts its words
    people = tuple(replace(p, name=trick) if p.seat == 1 else p for p in kept.outcome.people)
    kept = replace(kept, mission={"en": trick}, outcome=replace(kept.outcome, people=people))
    return as_text(Retelling(Pen(LANGUAGES["en"]), kept, "today"), DIALECTS[dialect])


def read_markdown(source):
    """Its markup, and its words."""
    tokens = [t for block in MARKDOWN.parse(source) for t in block.children or [block]]
    words = [token for token in tokens if token.type in ("text", "code_inline")]
    markup = [token.type for token in tokens if token.type not in ("text", "code_inline")]
    return markup, "".join(token.content for token in words)


def read_wikitext(source):
    code = mwparserfromhell.parse(source)
    nodes = [node for node in code.ifilter() if not isinstance(node, Text | HTMLEntity)]
    markup = [str(n.tag) if isinstance(n, Tag) else type(n).__name__ for n in nodes]
    assert all(isinstance(node, Tag | Heading) for node in nodes)
    return markup, code.strip_code(collapse=False)


READERS = {"markdown": read_markdown, "wikitext": read_wikitext}
PLAIN = {name: read(document(name, "Zz")) for name, read in READERS.items()}


def check(dialect, trick):
    markup, words = READERS[dialect](document(dialect, trick))
    assert markup == PLAIN[dialect][0]
    assert words == PLAIN[dialect][1].replace("Zz", trick)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_no_known_trick_becomes_markup_or_loses_a_letter(dialect):
    for trick in TRICKS:
        check(dialect, trick)


@pytest.mark.parametrize("dialect", DIALECTS)
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from((*TRICKS, *" .:/a1")), min_size=1, max_size=4))
def test_nor_does_any_mixture_of_them(dialect, parts):
    check(dialect, tidy("".join(parts)) or "a")


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_parsers_would_notice(dialect, monkeypatch):
    monkeypatch.setattr(DIALECTS[dialect], "escape", str, raising=False)
    with pytest.raises(AssertionError):
        check(dialect, "https://e.org")


@pytest.mark.parametrize(
    "magic", ["~~~", "__NOTOC__", "＿＿目次＿＿", "ISBN 1", "RFC 1", "PMID 1", "-{"]
)
def test_wikitext_breaks_up_what_only_mediawiki_itself_acts_on(magic):
    assert magic not in document("wikitext", magic)


@pytest.mark.parametrize("word", ["@ana", "#12", ":tada:", "a@e.org", "www.e.org"])
def test_markdown_puts_in_code_what_github_would_link_even_after_a_backslash(word):
    assert DIALECTS["markdown"].escape(f"see {word}.") == f"see `{word}`."


@pytest.mark.parametrize("dialect", DIALECTS)
def test_ordinary_words_are_left_readable(dialect):
    words = "Ana: “It wasn't me, it was half-past 3... ¡Qué va!” (Honest.)"
    assert DIALECTS[dialect].escape(words) == words


@pytest.mark.parametrize("dialect", DIALECTS)
def test_line_ends_and_changes_of_direction_do_not_escape_a_name(dialect):
    source = document(dialect, "שרה\u202e\u2069\n\n# a")
    assert "\u202e" not in source
    assert "\u2068שרה" in source
    assert Counter(source)["\u2068"] == Counter(source)["\u2069"]
    assert READERS[dialect](source)[0] == PLAIN[dialect][0]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_copy_holds_the_whole_chronicle(dialect):
    tab = tab_at(scripted(Said(1, "Not I"), Blamed(1, 2, None), Withered(2, Reason.SLOW, 1)))
    words = READERS[dialect](copied(tab, dialect))[1]
    expected = (
        tab.table.mission.text["en"],
        "Ana is to blame",
        "Ana: “Not I”",
        "Ben gets Look number 1, for hesitating.",
        "Ana blamed Ben once.",
        "The Scapegoat: Ben. Most blamed: once.",
        "Olga (Overlord)",
    )
    assert [part for part in expected if part not in words] == []
