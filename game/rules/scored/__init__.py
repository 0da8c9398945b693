"""The scored rules: rounds, card types and a winner."""

from game.rules.scored.departures import depart
from game.rules.scored.legal import explain, moves
from game.rules.scored.playing import play
from game.rules.scored.rounds import begin, end

__all__ = ["begin", "depart", "end", "explain", "moves", "play"]
