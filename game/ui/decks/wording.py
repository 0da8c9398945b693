"""A deck's problems in words, for the page and the command alike."""

from game.decks.problems import Problem, Remedy
from game.locales import FALLBACK
from game.ui.core.languages import LANGUAGES, Language

_OUR_KEYS = {
    "excuses": "deck_part.cards",
    "cards": "deck_part.cards",
    "missions": "decks.missions",
    "boxes": "",
    "red": "box.red",
    "green": "box.green",
}


def describe(problem: Problem, language: Language = LANGUAGES[FALLBACK]) -> str:
    """Plain text, which may quote the file: escape it like any other text of the user's."""
    pattern = language.pattern(f"deck_problem.{problem.code}", problem.values.get("count"))
    sentence = pattern.format_map(problem.values)
    if not problem.row:
        return sentence
    where = "at_sheet_and_row" if problem.sheet else "at_row"
    placed = language.pattern(f"deck_problem.{where}")
    sheet = part_name(problem.sheet, language)
    return placed.format(sheet=sheet, row=problem.row, problem=sentence)


def remedy_words(remedy: Remedy, language: Language = LANGUAGES[FALLBACK]) -> str:
    return language.pattern(f"deck_remedy.{remedy.name}").format(value=remedy.value)


def part_name(name: str, language: Language) -> str:
    """The keys of our own JSON are put into words. Any other name is the user's."""
    if not all(word in _OUR_KEYS for word in name.split()):
        return name
    return ", ".join(language.pattern(_OUR_KEYS[word]) for word in name.split() if word != "boxes")
