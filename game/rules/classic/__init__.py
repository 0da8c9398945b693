"""The classic rules: free-form, with a loser and no winner."""

from game.rules.classic.departures import depart
from game.rules.classic.legal import explain, moves
from game.rules.classic.looks import end
from game.rules.classic.playing import begin, play

__all__ = ["begin", "depart", "end", "explain", "moves", "play"]
