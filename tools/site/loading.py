"""Writes each language's loading messages into the pages, since they show before Python can."""

import re

from game.ui.core.languages import LANGUAGES, Language
from game.ui.core.markup import escape
from tools.site.project import ROOT

_IN_EVERY_LANGUAGE = re.compile(r'<(\w+) lang="\*">.*?</\1>', re.DOTALL)
_KEY = re.compile(r"\{\{(\w+)\}\}")


def worded_page(name: str) -> str:
    """The page, with each element that is marked `lang="*"` repeated in every language."""
    languages = LANGUAGES.values()
    page = (ROOT / name).read_text(encoding="utf-8")
    return _IN_EVERY_LANGUAGE.sub(lambda m: "".join(_worded(m[0], one) for one in languages), page)


def styles() -> str:
    """Hides all but the page's language. CSS cannot compare two attributes, so each is named."""
    others = (f'[data-starting]:not([lang="{c}"]) .loading [lang="{c}"]' for c in LANGUAGES)
    return ",".join(others) + "{display:none}\n"


def _worded(element: str, language: Language) -> str:
    element = element.replace('lang="*"', f'lang="{language.code}"')
    return _KEY.sub(lambda key: escape(language.pattern(f"loading.{key[1]}")), element)
