"""What a bot minion says with a move."""

from game.bots.dice import happens
from game.bots.memory import Log, last_card, since, this_turn, thrown_at
from game.bots.topics import Topic, goal, own_task, person
from game.bots.voice import Part, Voice, length
from game.bots.wording import LONGEST_LINE
from game.model.cards import Excuse
from game.model.events import Blamed, Interrupted, Quipped, RoundBegan, Told, Withered
from game.model.moves import Blame, Interrupt, Mercy, Move, NoWay, OwnUp, Swap, Tell
from game.model.phases import Reacting
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import speaker

# Chances, in per cent.
_IN_CHARACTER = 80
_OWN_TALE = 88  # the rest take a tale that suits any card, so that a card can still surprise
_ON_MISSION = 30
_ON_OWN_MISSION = 50
_RETORT = 40
_SPEAKS_UP = 60  # when asking to interrupt, which happens too often for a line each time

_SHORTEST_BLAME = 60


class Minion:
    def __init__(self, table: Table, seat: Seat, log: Log, dice: str) -> None:
        self.table, self.seat, self.log, self.dice = table, seat, log, dice
        self.voice = Voice(seat, log, dice)
        self.turn = this_turn(log)

    def line_for(self, move: Move) -> Quipped | None:
        card = last_card(self.turn)
        match move:
            case Tell(excuse):
                return self._tell(excuse)
            case Blame(target):
                card = last_card(self.turn, self.seat)
                return self._after_twists("blame", name=person(self.table, target), card=card)
            case OwnUp():
                return self._after_twists("own_up")
            case Interrupt(excuse=Excuse() as excuse) | NoWay(excuse=excuse):
                purposes = ["no_way", "cut_in"] if isinstance(move, NoWay) else ["cut_in"]
                name = person(self.table, speaker(self.table))
                return self.voice.join(self._story(excuse, purposes, {"name": name}))
            case Interrupt() if isinstance(window := self.table.phase, Reacting):
                name = person(self.table, window.speaker)
                speaks_up = not window.bidders and happens(self.dice, "bid", _SPEAKS_UP)
                pools = self._pools(["bid"])
                return self.voice.aside(*pools, name=name, card=card) if speaks_up else None
            case Swap(target):
                return self.say("swap", name=person(self.table, target))
            case Mercy():
                return self.say("plea")
        return None

    def say(self, purpose: str, **about: Topic | None) -> Quipped | None:
        return self.voice.say(*self._pools([purpose]), **about)

    def _tell(self, card: Excuse) -> Quipped | None:
        opener = next(iter(self.turn), None)
        about: dict[str, Topic | None] = {
            "goal": goal(self.table, self.dice),
            "mission": (task := own_task(self.table, self.log)),
            "prev": last_card(since(self.log, (Withered, RoundBegan))),
            "name": person(self.table, opener.seat) if isinstance(opener, Blamed) else None,
        }
        if last_card(self.turn, self.seat):
            purposes = ["more", "sequel"]
        elif task and (not about["prev"] or happens(self.dice, "own", _ON_OWN_MISSION)):
            purposes = ["own_mission"]
        elif about["name"] and happens(self.dice, "retort", _RETORT):
            purposes = ["retort", "sequel", "opening"]
        elif not isinstance(opener, Interrupted) and happens(self.dice, "mission", _ON_MISSION):
            purposes = ["opening", "sequel", "retort"]
        else:
            purposes = ["sequel", "opening", "retort"]
        twists = self._twists(LONGEST_LINE // 3)
        return self.voice.join(*twists, self._story(card, [] if twists else purposes, about))

    def _story(self, card: Excuse, purposes: list[str], about: dict[str, Topic | None]) -> Part:
        """The card's tale, inside a frame if there is a new one with room for it."""
        tale = self._tale(card)
        pools, needed = self._pools(purposes), purposes == ["own_mission"]
        return tale and (self.voice.part(pools, about, tale=tale, only_new=not needed) or tale)

    def _tale(self, card: Excuse) -> Part:
        own = [f"tale.{card.id}"] if card.phrases else []
        general = [f"minion.tale.{card.type}", "minion.tale"]
        pools = own + general if happens(self.dice, "tale", _OWN_TALE) else general + own
        return self.voice.part(pools, {"card": card})

    def _after_twists(self, purpose: str, **about: Topic | None) -> Quipped | None:
        twists = self._twists(LONGEST_LINE - _SHORTEST_BLAME)
        room = LONGEST_LINE - sum(length(part) + 1 for part in twists)
        return self.voice.join(*twists, self.voice.part(self._pools([purpose]), about, room))

    def _twists(self, room: int) -> list[Part]:
        """A word on each card that others have thrown in since this minion last laid one."""
        parts: list[Part] = []
        for seat, card in thrown_at(since(self.turn, (Told,), self.seat), self.seat):
            about: dict[str, Topic | None] = {"twist": card, "other": person(self.table, seat)}
            if part := self.voice.part(self._pools(["weave"]), about, room):
                parts.append(part)
                room -= length(part) + 1
        return parts

    def _pools(self, purposes: list[str]) -> list[str]:
        own = self.table.player(self.seat).bot or "minion"
        in_character = happens(self.dice, "character", _IN_CHARACTER)
        if in_character and "no_way" not in purposes:
            return [f"{voice}.{purpose}" for voice in (own, "minion") for purpose in purposes]
        return [f"{voice}.{purpose}" for purpose in purposes for voice in ("minion", own)]
