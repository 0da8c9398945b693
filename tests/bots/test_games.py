"""Whole games: the bots move legally, keep to their own view, never repeat themselves, and stop."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from game.bots.book import pool
from game.bots.temper import count_turns
from game.bots.turns import act
from game.bots.wording import LONGEST_LINE
from game.decks.boxes import Box
from game.locales import INDEX
from game.model.bots import Personality
from game.model.cards import Action, Excuse
from game.model.events import Interrupted, Quipped, Told, Withered
from game.model.moves import Blame, Interrupt, Look, LookAtBoth, Question, Tell
from game.model.phases import Verdict
from game.model.reasons import Reason
from game.model.table import RuleSet
from game.model.view import Hand
from game.rules.dealing import pile
from game.rules.floor import awaited
from game.rules.referee import legal_moves
from game.session.game import Game
from game.session.server.bot_driver import BotDriver
from tests.bots.court import PERSON, Court
from tests.rules.random_play import BOXES, new_game, play
from tools.bench import solo
from tools.bench.bots import PLAYERS, win_share

TABLES = [(rules, players) for rules in RuleSet for players in (3, 5, 16)]
SOLO_GAMES = 30


@cache
def finished(rules, players):
    return Court(rules, players, seed=players).play()


def tells_well(card):
    return pool("es", f"tale.{card.id}")[0]


def speaks_aloud(card):
    return None


def ignores_the_card(card):
    return "no"


@cache
def solo_games(person):
    return [Court(RuleSet.CLASSIC, seed=seed, person=person).play() for seed in range(SOLO_GAMES)]


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_no_pattern_or_line_is_used_twice_in_the_first_hundred(rules, players):
    lines = finished(rules, players).lines[:100]
    patterns = Counter(pattern for line in lines for pattern in line.patterns)
    assert set(patterns.values()) == {1}
    assert len({line.text["en"] for line in lines}) == len(lines)


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_every_line_is_in_both_languages_and_fits_a_bubble(rules, players):
    for line in finished(rules, players).lines:
        assert set(line.text) == set(INDEX)
        assert all(0 < len(text) <= LONGEST_LINE for text in line.text.values()), line


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_every_excuse_and_blame_has_a_line_even_at_a_full_table(rules, players):
    acts = finished(rules, players).acts
    assert all(deed.line for deed in acts if isinstance(deed.move, Tell | Blame))


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_can_take_over_any_seat_at_any_moment(rules, seed):
    log, state = [], new_game(rules, players=5, seed=str(seed))
    for step in play(state, Random(seed), churn=0.04):
        log += step.events
        for player in step.after.table.everyone:
            view = step.after.with_player(replace(player, bot=Personality.WRECK)).view(player.seat)
            deed = act(view, log, str(len(log)))
            assert deed or player.seat not in awaited(view.table)
            assert deed is None or deed.move in legal_moves(view)


def with_secrets_shuffled(state, seat, chance):
    """The same table and the same hand for this seat, with every other card somewhere else."""
    others = {other: hand for other, hand in state.hands.items() if other != seat}
    excuses = pile(state, Excuse) + [card for hand in others.values() for card in hand.excuses]
    actions = pile(state, Action) + [card for hand in others.values() for card in hand.actions]
    chance.shuffle(excuses)
    chance.shuffle(actions)
    for other, old in others.items():
        new_excuses = tuple(excuses.pop() for _ in old.excuses)
        new_actions = tuple(actions.pop() for _ in old.actions)
        state = state.with_hand(other, Hand(new_excuses, new_actions, old.bid and new_actions[0]))
    # The bots' dice come from the seed, so it is the counter that changes the order of the piles.
    return replace(state, draws=state.draws + 1)


def asked_by_the_host(state, log, seat):
    """What the host gets out of this seat when it is the only bot."""
    for player in state.table.players:
        if player.seat != seat:
            state = state.with_player(replace(player, bot=None))
    driver = BotDriver(Game(state, log), heard={})
    for event in log[-3:]:
        driver.hear(event)
    return driver.next_action()


@pytest.mark.parametrize("rules", RuleSet)
def test_an_act_is_the_same_whatever_others_hold(rules):
    court, chance, acted = Court(rules, seed=7, person=tells_well), Random(0), set()
    while not isinstance(court.table.phase, Verdict):
        for seat in court.table.bots:
            shuffled = with_secrets_shuffled(court.state, seat, chance)
            assert shuffled.table == court.table
            assert shuffled.hands != court.state.hands
            sound = asked_by_the_host(court.state, court.log, seat)
            assert asked_by_the_host(shuffled, court.log, seat) == sound
            acted.update(map(type, sound[1].values() if sound else ()))
        court.step()
    assert acted >= {Question, Tell, Blame, Interrupt}


def test_a_bot_wins_twice_as_often_as_chance():
    assert win_share(200, PLAYERS) >= 2 / PLAYERS


@pytest.mark.parametrize("person", [tells_well, speaks_aloud])
def test_a_solo_game_lasts_about_twelve_to_twenty_five_turns(person):
    lengths = sorted(count_turns(game.log) for game in solo_games(person))
    assert 15 <= median(lengths) <= 23
    assert sum(12 <= turns <= 25 for turns in lengths) >= 0.7 * SOLO_GAMES


def test_the_better_the_story_the_fewer_the_looks():
    def looks_per_card(person):
        own = [
            e for game in solo_games(person) for e in game.log if getattr(e, "seat", 0) == PERSON
        ]
        judged = sum(isinstance(e, Withered) and e.reason is not Reason.NO_BLAME for e in own)
        return judged / sum(isinstance(event, Told) for event in own)

    assert looks_per_card(tells_well) < 0.03
    assert 0.1 < looks_per_card(speaks_aloud) < 0.3
    assert looks_per_card(ignores_the_card) > 0.5


def test_every_bot_gets_looks_and_every_look_has_its_line():
    games = solo_games(speaks_aloud)
    looks = [a for game in games for a in game.acts if isinstance(a.move, Look | LookAtBoth)]
    assert all(look.line.patterns[0].startswith("overlord.look") for look in looks)
    assert {look.move.target for look in looks if isinstance(look.move, Look)} == {1, 2, 3, 4}


def test_a_classic_blame_never_comes_with_the_card():
    moves = [deed.move for game in solo_games(speaks_aloud) for deed in game.acts]
    assert {move.excuse for move in moves if isinstance(move, Blame)} == {None}


def test_an_interrupting_card_is_worked_into_the_next_line():
    woven = []
    for game in solo_games(speaks_aloud)[:10]:
        for at, event in enumerate(game.log):
            if isinstance(event, Interrupted) and event.target != PERSON:
                later = (e for e in game.log[at:] if isinstance(e, Quipped | Withered))
                answer = next(e for e in later if isinstance(e, Withered) or e.seat == event.target)
                if isinstance(answer, Quipped):
                    noun = event.excuse.phrases[0].words.lower()
                    woven.append(noun in answer.text["en"].lower())
    assert len(woven) > 10
    assert all(woven)


def test_bots_never_lay_a_custom_card_in_silence():
    box = BOXES[Box.BOTH]
    deck = replace(box, excuses=tuple(replace(card, phrases=()) for card in box.excuses))
    acts = Court(RuleSet.SCORED, 16, deck=deck).play().acts
    told = [deed.line for deed in acts if isinstance(deed.move, Tell)]
    assert len(told) > len(pool("en", "minion.tale"))
    assert all(told)


def test_somebody_alone_with_bots_has_two_turns_in_five_and_hears_new_lines():
    games = list(solo.evening(RuleSet.CLASSIC, device=0, games=5))
    assert sum(game.own_turns for game in games) >= 0.4 * sum(game.turns for game in games)
    assert solo.heard_before(games) < 0.15 < solo.heard_before([games[0], games[0]])


def test_somebody_alone_with_bots_is_never_asked_when_they_could_only_pass():
    game = solo.play(RuleSet.SCORED, "seed", heard={})
    assert (game.empty_taps, game.taps > 10) == (0, True)


@pytest.mark.parametrize("rules", RuleSet)
def test_a_deck_with_no_phrases_and_one_language_is_quoted(rules):
    def bare(card):
        return replace(card, title={"es": card.title["es"]}, text={}, phrases=())

    box = BOXES[Box.RED]
    missions = tuple(replace(m, text={"en": m.text["en"]}, phrases=()) for m in box.missions)
    deck = replace(box, excuses=tuple(map(bare, box.excuses)), missions=missions)
    log = Court(rules, 4, deck=deck).play().log
    told = [(line, e.excuse.title["es"]) for line, e in pairwise(log) if isinstance(e, Told)][:25]
    assert len(told) > 10
    for line, title in told:
        assert f"“{title}”" in line.text["en"]
        assert f"«{title}»" in line.text["es"]
