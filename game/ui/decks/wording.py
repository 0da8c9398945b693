"""A deck's problems in words, for the page and the command alike."""

from game.decks.problems import Problem
from game.locales import FALLBACK
from game.ui.core.languages import LANGUAGES, Language


def describe(problem: Problem, language: Language = LANGUAGES[FALLBACK]) -> str:
    """Plain text, which may quote the file: escape it like any other text of the user's."""
    sentence = language.pattern(f"deck_problem.{problem.code}").format_map(problem.values)
    if not problem.row:
        return sentence
    where = "at_sheet_and_row" if problem.sheet else "at_row"
    placed = language.pattern(f"deck_problem.{where}")
    return placed.format(sheet=problem.sheet, row=problem.row, problem=sentence)
