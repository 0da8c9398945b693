import re
from dataclasses import replace
from random import Random

import pytest

from game.model.phases import Verdict
from game.model.table import RuleSet
from game.model.view import Hand
from game.rules.dealing import placed_cards
from game.session.game import Game
from game.ui.core.icons import ICONS
from game.ui.core.markup import escape
from tests.rules.scenes import ana_is_accused, ana_speaks
from tests.session.games import random_game, small_deck
from tests.ui.driver import Tab, game_url, tab_at
from tests.ui.gestures import pick, show_hand


def hands_in(tab):
    return [int(name[5:]) for name in tab.ids if name.startswith("hand-") and name[5:].isdigit()]


def with_other_hands(game, chance):
    """The same table, with every hidden card dealt again from all that are not public."""
    state = game.state
    held = {card for hand in state.hands.values() for card in hand.cards}
    public = set(placed_cards(state)) - held
    piles = [[c for c in cs if c not in public] for cs in (state.deck.excuses, state.deck.actions)]
    for pile in piles:
        chance.shuffle(pile)
    hands = {}
    for seat, hand in state.hands.items():
        excuses = tuple(piles[0].pop() for _ in hand.excuses)
        actions = tuple(piles[1].pop() for _ in hand.actions)
        hands[seat] = Hand(excuses, actions, hand.bid and actions[0])
    return Game(replace(state, hands=hands), game.log, game.history)


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(3))
def test_nothing_of_a_hand_is_in_the_page_until_its_owner_lifts_the_curtain(rules, seed):
    tab, chance, seen, lifted = Tab(game_url(rules, seed=seed)), Random(seed), set(), None
    while tab.screen != "verdict":
        peeks = [name for name in tab.controls if name.startswith(("seat-", "others", "i-am-"))]
        peeking = peeks and (chance.random() < 0.15 or not tab.onward)
        control = chance.choice(peeks if peeking else tab.onward)
        moves, label = tab.moves, tab.html.partition('id="go_on"')[2].partition("</button>")[0]
        tab.tap(control)
        if control.startswith(("curtain-", "i-am-")):
            lifted = int(control.rpartition("-")[2])
        elif (control, tab.screen) == ("go_on", "blaming") and "I am" in label:
            lifted = tab.table.phase.speaker
        elif tab.moves != moves or control.startswith(("seat-", "hide", "look")):
            lifted = lifted if (control, tab.screen) == ("own-up", "begging") else None
        assert hands_in(tab) in ([], [lifted])
        seen |= {shown.excuse for shown in tab.table.story}
        hands = tab.hands
        hidden = {card for seat in hands.keys() - {lifted} for card in hands[seat].cards}
        spoken = escape("".join(tab.device.announcements[-1:]))
        for card in hidden - seen:
            assert not [trace for trace in traces(card) if trace in tab.html + spoken]


def traces(card):
    yield f'{card.id}"'
    if hasattr(card, "title"):
        yield from (f">{escape(card.title['en'])}<", escape(card.text["en"]))
        if card.icon not in ICONS:  # a few cards share a picture with a button or an avatar
            yield f'#i-{card.icon}"'


@pytest.mark.parametrize("rules", RuleSet)
def test_with_the_curtain_down_the_page_is_the_same_whatever_the_hands_hold(rules):
    chance = Random(0)
    for game in random_game(rules, 2, deck=small_deck()):
        tabs = tab_at(game), tab_at(with_other_hands(game, chance))
        seat = f"seat-{chance.randrange(4)}"
        picks = re.search(f'id="{seat}" class="[^"]*pickable', tabs[0].html)
        asking = ("others", "close-sheet", *([] if picks else [seat]))
        for control in (*asking, "story", "show-discards"):
            assert tabs[0].html == tabs[1].html
            for tab in tabs:
                if control in tab.controls:
                    tab.tap(control)
        assert tabs[0].html == tabs[1].html
    assert isinstance(game.state.table.phase, Verdict)


def test_open_hands_have_no_curtain():
    tab = tab_at(ana_speaks(), open_hands=True)
    assert hands_in(tab) == [1]
    tab.tap("seat-2")
    assert hands_in(tab) == [2]


def test_whoever_owns_up_keeps_their_hand_until_they_have_begged_or_not():
    tab = tab_at(ana_is_accused())
    tab.tap("curtain-1", "own-up")
    assert (tab.screen, hands_in(tab)) == ("begging", [1])
    tab.tap("pass", "onward")
    assert hands_in(tab) == []


def test_a_peek_leaves_the_turn_as_it_was():
    tab = tab_at(ana_speaks())
    before, saved = tab.html, tab.game
    tab.tap("seat-3", "curtain-3")
    assert hands_in(tab) == [3]
    tab.tap("hide")
    assert (tab.html, tab.game) == (before, saved)


def test_a_peek_leaves_the_speakers_choice_of_action_alone():
    table = ana_speaks(ana="3 excuses, blame, either")
    dearer = table.ana.action("either")
    tab = tab_at(table)
    show_hand(tab, 1)
    pick(tab, dearer, table.ana.excuse())
    tab.tap("tell")
    show_hand(tab, 3)
    pick(tab, table.cy.action("either"))
    tab.tap("hide", "blame-2")
    assert tab.game.log[-1].action == dearer


@pytest.mark.parametrize(
    "turn_away",
    [
        lambda tab: tab.app.hidden(),
        lambda tab: tab.reload(),
        lambda tab: tab.tap("menu", "company"),
        lambda tab: (tab.tap("menu", "home"), tab.back()),
        lambda tab: tab.tap("menu", "end-game", "confirm-yes", "undo"),
    ],
    ids=["screen off", "reload", "players", "home", "undo"],
)
def test_the_curtain_falls_when_the_device_may_change_hands(turn_away):
    tab = tab_at(ana_speaks())
    show_hand(tab, 1)
    turn_away(tab)
    assert (tab.screen, hands_in(tab)) == ("turn", [])


def test_an_enlarged_card_goes_with_the_curtain():
    table = ana_speaks()
    tab = tab_at(table)
    show_hand(tab, 1)
    pick(tab, table.ana.excuse())
    tab.tap("zoom")
    tab.app.hidden()
    assert "sheet" not in tab.ids


def test_a_curtain_left_up_does_not_show_the_hand_of_the_rematch():
    tab = tab_at(ana_speaks())
    show_hand(tab, 2)
    tab.tap("menu", "end-game", "confirm-yes", "rematch")
    assert hands_in(tab) == []
