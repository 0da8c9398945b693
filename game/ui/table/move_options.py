"""From the cards that a player has tapped to the moves that their buttons make."""

from dataclasses import dataclass

from game.model import moves
from game.model.cards import Action, Card, CardType, Excuse, Use
from game.model.phases import Answering, Discarding
from game.model.view import View
from game.rules.referee import legal_moves

# These have places of their own on the screen.
_OVERLORD_MOVES = (moves.Look, moves.LookAtBoth, moves.JudgePlea, moves.ChangeMission)


@dataclass(frozen=True)
class Picks:
    """What has been tapped. It may include cards that cannot be played."""

    excuse: Excuse | None = None
    action: Action | None = None
    type: CardType | None = None
    discards: frozenset[Action] = frozenset()
    last: Card | None = None


@dataclass(frozen=True)
class MoveOption:
    playable: frozenset[Card]
    chosen: frozenset[Card]
    types: tuple[CardType, ...]  # those that a chosen wild card may stand for
    type: CardType | None
    possible: tuple[moves.Move, ...]  # with the chosen Action, given the right Excuse
    ready: tuple[moves.Move, ...]  # with exactly what is chosen


def offer(view: View, picks: Picks, *, typed: bool = False) -> MoveOption:
    from_hand = (move for move in legal_moves(view) if not isinstance(move, _OVERLORD_MOVES))
    legal = [move for move in from_hand if is_offered(move, typed=typed)]
    playable = frozenset(card for move in legal for card in moves.cards_of(move))
    if isinstance(view.table.phase, Discarding):
        thrown = picks.discards & playable
        ready = [m for m in legal if not isinstance(m, moves.Discard) or m.actions == thrown]
        return MoveOption(playable, thrown, (), None, tuple(legal), tuple(ready))
    action = picks.action if picks.action in playable else _cheapest_action(view, playable)
    excuse = picks.excuse if picks.excuse in playable else _only_answer(view, playable)
    possible = [move for move in legal if getattr(move, "action", None) in (None, action)]
    ready = [move for move in possible if getattr(move, "excuse", excuse) == excuse]
    types = tuple(dict.fromkeys(kind for move in ready if (kind := getattr(move, "type", None))))
    kind = picks.type if picks.type in types else next(iter(types), None)
    ready = [move for move in ready if getattr(move, "type", None) in (None, kind)]
    chosen = frozenset(card for card in (excuse, action) if card)
    return MoveOption(playable, chosen, types, kind, tuple(possible), tuple(ready))


def is_offered(move: moves.Move, *, typed: bool) -> bool:
    """A typed story comes between the card and the victim, so the two cannot go in one tap."""
    return not (typed and isinstance(move, moves.Blame) and move.excuse)


def _cheapest_action(view: View, playable: frozenset[Card]) -> Action | None:
    """Keep the cards that could do more later: specials, Eithers, wilds and those fit for Mercy."""

    def worth(card: Action) -> tuple[bool, int, bool, bool]:
        special = Use.SWAP in card.plays or Use.NO_WAY in card.plays
        return special, len(card.plays), card.type is CardType.WILD, not card.skull

    return min((card for card in view.hand.actions if card in playable), key=worth, default=None)


def _only_answer(view: View, playable: frozenset[Card]) -> Excuse | None:
    fitting = [card for card in view.hand.excuses if card in playable]
    return fitting[0] if isinstance(view.table.phase, Answering) and len(fitting) == 1 else None
