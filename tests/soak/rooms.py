"""Sixteen devices in memory, on a rough network, with a mishap before every move."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.decks.boxes import Box
from game.model.table import RuleSet
from game.rules.floor import awaited
from game.session.messages import AddBot, Rematch, SayAloud
from game.session.room_messages import Choose, Start
from game.session.rooms.guest_link import Credentials
from game.session.storytelling import story_owed
from tests.rules.random_play import BOXES
from tests.session.rooms.company import ROUGH, SECRET, Company, Phone
from tests.soak.mishaps import PARTITIONS, USUAL
from tests.soak.running import Case, scaled
from tests.ui.driver import NAMES

DEVICES = 16
MISHAPS = 200


def cases(scale):
    endure_all = partial(endure, count=scaled(MISHAPS, min(scale, 1), 2))
    kinds = {
        "people": endure_all,
        "bots": partial(endure_all, bots=4),
        "partitions": partial(endure_all, mishaps=USUAL + PARTITIONS * 2),
    }
    return [Case(f"rooms/{name}", run, scaled(4, scale), 900) for name, run in kinds.items()]


class Crowd(Company):
    """With whole boxes. For each bot, one device only watches."""

    def __init__(self, seed, bots):
        super().__init__(1, list(RuleSet)[seed % 2], seed=seed, **ROUGH)
        self.olga.send(Choose(replace(self.olga.room.choices, box=Box.BOTH)))
        for _ in range(bots):
            self.olga.send(AddBot())
        for place, name in enumerate(NAMES[1:DEVICES], 1):
            self.arrive(name if place < DEVICES - bots else "", label=name)
        self.settle()
        self.insist(self.olga, Start(), lambda: self.game)

    def arrive(self, name, *, label=None, storage=None):
        label = label or name
        credentials = Credentials(f"token-{label}", name, SECRET)
        self.phones.append(Phone(self.board, label, credentials, storage=storage, boxes=BOXES))
        setattr(self, label.lower(), self.phones[-1])
        return self.phones[-1]

    def go_on(self):
        """By one move at least, or to a rematch."""
        table, game = self.table, self.game
        if self.over:
            self.insist(self.host, Rematch(table.overlord), lambda: self.game is not game)
        elif (seat := story_owed(table, game.log)) is not None:
            [teller] = (phone for phone in self.phones if seat in phone.hands)
            self.insist(teller, SayAloud(seat), lambda: not story_owed(self.table, game.log))
        elif set(awaited(table)) & set(table.bots):
            assert self.run(60, lambda: self.table.moves > table.moves), "the bots have stalled"
            self.settle()
        else:
            self.step()


def endure(seed, count, bots=0, mishaps=USUAL):
    room, seen = Crowd(seed, bots), Counter()
    for number in range(count):
        mishap = room.chance.choice(mishaps)
        try:
            seen["hands kept"] += suffer(room, mishap)
            room.go_on()
        except AssertionError as error:
            raise AssertionError(f"at mishap {number}, {mishap.__name__}: {error}") from error
        seen.update({"mishaps": 1, "verdicts": int(room.over)})
    return seen


def suffer(room, mishap):
    """Returns how many hands were compared, which is none if a bot moved meanwhile."""
    before, hands, seats = room.game.state, room.hands(), room.host.room.members
    forfeit = mishap(room)
    room.settle()
    room.assert_sound()
    assert len(room.present) == DEVICES, "a device is gone"
    assert room.host.room.members == seats, "a seat was lost"
    traffic, seeds = room.board.traffic, {before.seed, room.game.state.seed}
    assert not any(seed in sent.text for sent in traffic for seed in seeds), "the seed was sent"
    traffic.clear()
    if before.table.bots and room.table.moves > before.table.moves:
        return 0
    assert room.table.moves == before.table.moves, "a move was lost"
    kept = room.hands(forfeit)
    assert not (lost := [name for name in kept if kept[name] != hands[name]]), f"hands of {lost}"
    return sum(map(len, kept.values()))
