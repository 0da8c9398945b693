"""A deck's problems in words, for the page and the command alike."""

from game.decks.problems import Problem
from game.ui.languages import FALLBACK, LANGUAGES, Language


def describe(problem: Problem, language: Language = LANGUAGES[FALLBACK]) -> str:
    """Plain text, which may quote the file: escape it like any other text of the user's."""
    words = language.part("deck_problems")
    sentence = words.pattern(problem.code).format_map(problem.values)
    if not problem.row:
        return sentence
    placed = words.pattern("at_sheet_and_row" if problem.sheet else "at_row")
    return placed.format(sheet=problem.sheet, row=problem.row, problem=sentence)
