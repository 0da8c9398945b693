"""What the recorded traffic shows."""

import json
from dataclasses import fields, is_dataclass
from random import Random

import pytest

from game.model.cards import Action, Excuse
from game.model.table import RuleSet
from game.rules.dealing import public_cards
from game.rules.redealing import restore
from game.session.messages import Say
from game.session.room_messages import RoomUpdate
from game.session.rooms.protocol import Cards
from tests.session.rooms.company import ROUGH, playing


def cards_in(value):
    if isinstance(value, Excuse | Action):
        yield value
    elif is_dataclass(value):
        yield from cards_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, dict | list | tuple | frozenset):
        for part in value.values() if isinstance(value, dict) else value:
            yield from cards_in(part)


@pytest.mark.parametrize("rules", RuleSet)
def test_no_message_holds_a_seed_a_token_or_a_card_that_its_reader_has_not_seen(rules):
    room = playing(rules, seed=5, **ROUGH)
    room.join("", label="TV")
    seen = {phone.name: set() for phone in room.phones[1:]}
    seeds = set()
    while True:
        state = room.game.state
        seeds.add(state.seed)
        shown = {*public_cards(state.table), *cards_in(room.game.log)}
        for phone in room.phones[1:]:
            own = (state.hands[m.seat] for m in room.olga.room.members_on(phone.device))
            # When first seen, so that playing a card later cannot excuse having leaked it.
            known = {card for card, _ in seen[phone.name]}
            new = shown.union(cards_in(list(own))) - known
            seen[phone.name] |= {(card, state.table.moves) for card in new}
        if room.over or state.table.moves > 60:
            break
        room.step()
    for name, sightings in seen.items():
        messages = [m for m in room.sent_to(name) if not isinstance(m, Cards)]
        assert any(cards_in(messages))
        for message in messages:
            update = message.update if isinstance(message, RoomUpdate) else None
            allowed = {c for c, when in sightings if update and when <= update.table.moves}
            assert set(cards_in(message)) <= allowed
    from_host = "".join(sent.text for sent in room.board.traffic if sent.sender == "Olga")
    assert not any(secret in from_host for secret in (*seeds, "token-"))


def what_ana_hears(rules, steps, shuffle):
    room = playing(rules, seed=6).steps(steps)
    game, state = room.game, room.game.state
    bidding = {seat: hand for seat, hand in state.hands.items() if hand.bid or seat == 1}
    game.state = restore(state.deck, state.table, bidding, str(Random(shuffle).random()))
    game.history.clear()
    start = len(room.board.traffic)
    room.ask(room.ben, Say(2, "Nothing to see here"))
    room.ana.reload()
    room.run(5)
    return game.state.hands, [s for s in room.board.traffic[start:] if s.receiver == "Ana"]


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("steps", [0, 7, 15])
def test_a_guest_is_sent_the_very_same_text_when_the_hidden_cards_are_shuffled(rules, steps):
    hands, heard = what_ana_hears(rules, steps, shuffle=1)
    other_hands, other_heard = what_ana_hears(rules, steps, shuffle=2)
    assert hands != other_hands
    assert heard == other_heard
    assert sum("RoomUpdate" in sent.text for sent in heard) >= 2


def test_a_guest_stores_its_own_hand_and_no_seed():
    room = playing(RuleSet.SCORED).steps(5)
    room.run(1)
    state = json.loads(room.ana.record)["game"]["state"]
    assert ([seat for seat, _ in state["hands"]], state["seed"]) == ([1], "")


def test_a_report_goes_to_the_successor_alone():
    room = playing()
    room.olga.vanish()
    room.hand_over(room.ana)
    reports = {(s.sender, s.receiver) for s in room.board.traffic if '"Report"' in s.text}
    assert reports == {("Ben", "Ana"), ("Cy", "Ana")}


def test_an_update_is_small_and_does_not_grow_with_the_game():
    room = playing(RuleSet.SCORED)
    start = len(room.board.traffic)
    room.steps(60)
    assert max(len(sent.text.encode()) for sent in room.board.traffic[start:]) < 3000
