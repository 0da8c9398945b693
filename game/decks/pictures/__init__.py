"""Finding a picture, and a type, from the words of a title."""

from game.decks.pictures.matching import NAMES, search

__all__ = ["NAMES", "search"]
