import re
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from game.chronicle.record import ChronicleEntry, Deed, read_chronicle, write_chronicle
from game.model import events
from game.model.cards import CardType, Excuse
from game.model.events import (
    Blamed,
    Contradicted,
    Faltered,
    Interrupted,
    Joined,
    Left,
    MercyStood,
    Questioned,
    Quipped,
    Said,
    Substituted,
    Tallied,
    Told,
    Undone,
    Withered,
    standing,
)
from game.model.reasons import Reason
from game.model.table import RuleSet
from game.ui.chronicle.awards import awards
from game.ui.chronicle.retelling import Retelling
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen
from tests.ui.chronicle.tales import (
    CARDS,
    DECK,
    adjourn,
    chronicle,
    copied,
    finished,
    scripted,
    stored,
)
from tests.ui.driver import Tab, game_url, tab_at

EN = Pen(LANGUAGES["en"])
GOOSE, BRIDGE = (
    Excuse(name, CardType.MONSTER, "goose", {"en": name}, {"en": "Flavour"}, image="data:,x")
    for name in ("Goose", "Bridge")
)


def told(*log, language="en", **options):
    telling = Retelling(Pen(LANGUAGES[language]), chronicle(scripted(*log, **options)))
    return [telling.sentence(entry) for entry in telling.chronicle.entries[1:]]


def given(*log, **options):
    found = awards(chronicle(scripted(*log, **options)), EN)
    return {award.kind: (award.names, award.count) for award in found}


def test_a_blame_names_the_cards_that_the_blamer_laid():
    assert told(Told(1, GOOSE), Told(1, BRIDGE), Blamed(1, 2, None)) == [
        "Ana blames Ben, with “Goose” and “Bridge”."
    ]


def test_words_and_interruptions_keep_their_place_between_the_card_and_the_blame():
    cut_in = Interrupted(3, 1, DECK.actions[0], BRIDGE)
    assert told(Told(1, GOOSE), Said(1, "It bit me"), cut_in, Blamed(1, 2, None)) == [
        "Ana tells of “Goose”.",
        "Ana: “It bit me”",
        "Cy interrupts Ana with “Bridge”.",
        "Ana blames Ben, with “Goose”.",
    ]


def test_quotes_within_a_line_are_nested():
    assert told(Said(1, "It said “honk”")) == ["Ana: “It said \u2018honk\u2019”"]


def test_a_card_from_an_earlier_turn_is_no_part_of_a_blame():
    assert told(Told(1, GOOSE), Questioned(1), Blamed(1, 2, None))[-1] == "Ana blames Ben."


def test_a_bots_line_is_read_in_the_readers_language_and_a_typed_one_as_typed():
    log = Quipped(2, {"en": "Not I", "es": "Yo no"}), Said(1, "Was too")
    assert told(*log, language="es") == ["Ben: «Yo no»", "Ana: «Was too»"]


def test_looks_mercy_votes_and_stand_ins_are_told():
    log = Withered(1, Reason.NONE, 1), Faltered(2, Reason.NO_EXCUSE), MercyStood(2)
    assert told(*log, Tallied(1, 2, 0), Substituted(3, bot=True)) == [
        "Ana gets Look number 1, for no stated reason.",
        "Ben is shown Mercy, and escapes a Look for having no excuse.",
        "The table votes on the excuse of Ana: 2 for, 0 against.",
        "A bot takes over from Cy.",
    ]


def test_what_was_undone_is_not_told():
    opening = len(scripted().log) - 1
    log = Joined(9, "Ghost", 0), Told(1, GOOSE), Blamed(1, 2, None), Undone(opening), Questioned(3)
    assert told(*log) == ["The Overlord turns to Cy."]
    assert "Ghost" not in write_chronicle(chronicle(scripted(*log)))


def test_somebody_who_came_late_and_left_early_is_remembered():
    tab = tab_at(scripted(Joined(9, "Dee", 5), Withered(9, Reason.SLOW, 1), Left(9)))
    assert "Dee arrives. Dee gets Look number 1, for hesitating. Dee leaves." in tab.text
    assert "Dee left early" in tab.text


def test_only_the_titles_of_the_cards_played_are_kept():
    text = write_chronicle(chronicle(scripted(Told(1, GOOSE))))
    assert "Goose" in text
    assert not any(part in text for part in ("Flavour", "data:", CARDS[0].title["en"]))


def test_awards_count_what_happened_and_ties_are_shared():
    action = DECK.actions[0]
    blames = Blamed(1, 2, None), Blamed(2, 3, None), Blamed(3, 2, None), Blamed(2, 3, None)
    cut_ins = Interrupted(1, 2, action, GOOSE), Contradicted(1, 3, action, BRIDGE)
    assert given(*blames, *cut_ins, Withered(2, Reason.SLOW, 1), Said(3, "one two three")) == {
        "blamed": ("Ben and Cy", 2),
        "interrupting": ("Ana", 2),
        "blaming": ("Ben", 2),
        "unscathed": ("Cy", 2),
        "wordy": ("Cy", 3),
    }


def test_nobody_wins_an_award_for_doing_nothing():
    assert given() == {"blamed": ("Nobody", 0), "interrupting": ("Nobody", 0)}


def test_the_picture_of_the_blame_has_an_arrow_a_pair_and_the_same_in_words():
    tab = tab_at(scripted(Blamed(1, 2, None), Blamed(2, 1, None), Blamed(1, 2, None)))
    [picture] = re.findall(r'<svg class="web".*?</svg>', tab.html)
    assert len(re.findall(r'<path d="M[^"]*Q', picture)) == 2
    assert re.findall(r">([^<]+)</text>", picture) == ["2", "Ana", "Ben", "Cy"]
    assert 'role="img" aria-label="Ana blamed Ben twice. The last Blame went' in picture
    assert "Ana blamed Ben twice. Ben blamed Ana once." in tab.text


def test_players_text_stays_text_on_the_page():
    names = ("Olga", "<img src=x>", "{seat}", "\u202eשרה")
    tab = tab_at(scripted(Said(1, "<script>"), Blamed(1, 3, None), Blamed(3, 2, None), names=names))
    assert not re.search("<img|<script|\u202e", tab.html.partition("</header>")[2].split("dock")[0])
    assert "<img src=x> blames \u2068שרה\u2069. \u2068שרה\u2069 blames {seat}." in tab.text


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("players", [3, 16])
def test_any_game_is_retold_with_every_blame_and_every_look(rules, players):
    game = finished(rules, players=players, churn=0.02)
    kept, story = chronicle(game), standing(game.log)
    assert read_chronicle(write_chronicle(kept)) == kept
    assert len(write_chronicle(kept)) < 30_000
    blames = [(e.seat, e.target) for e in story if isinstance(e, Blamed)]
    looks = [(e.seat, e.reason) for e in story if isinstance(e, Withered)]
    assert [(e.seat, e.target) for e in kept.of(Deed.BLAMED)] == blames
    assert [(e.seat, e.reason) for e in kept.of(Deed.WITHERED)] == looks != []
    for code, language in LANGUAGES.items():
        text, telling = tab_at(game, languages=[code]).text, Retelling(Pen(language), kept)
        assert telling.task()[1] in text
        assert all(telling.sentence(e) in text for e in kept.of(Deed.BLAMED, Deed.WITHERED))
        assert not re.search(r"[{}]|None", text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_deed_has_a_sentence(code):
    telling = Retelling(Pen(LANGUAGES[code]), chronicle(scripted(Told(1, GOOSE))))
    for deed in Deed:
        entry = ChronicleEntry(deed, 1, 2)
        assert "Ana" in telling.sentence(entry)
        assert "Ana" in telling.sentence(replace(entry, cards=(0,), type=CardType.PLACE))


def test_every_kind_of_event_is_told_or_left_out_on_purpose():
    blanks = {"seat": 1, "overlord": 1, "excuse": GOOSE, "text": "x", "reason": Reason.SLOW}
    blanks |= {"patterns": (), "slots": (), "cards": (), "mission": None}

    def leaves_a_trace(kind):
        event = kind(**{name: blanks.get(name, 0) for name in kind.__dataclass_fields__})
        return len(chronicle(scripted(event)).entries) > 1

    elsewhere = {events.MissionSet, events.PlanSet, events.Ended, Faltered, Undone}
    elsewhere |= {events.Explained, events.Acclaimed}
    too_small = {events.Discarded, events.Spoke, events.Polled}
    assert all(map(leaves_a_trace, set(get_args(events.Event)) - elsewhere - too_small))


def test_the_verdict_keeps_its_rematch_as_the_only_way_onward():
    tab = Tab(game_url())
    tab.play_out(Random(1))
    assert tab.onward == ["rematch"]
    assert tab.table.mission is None or tab.table.mission.text["en"] in tab.text


def test_a_solo_game_is_kept_with_all_that_its_bots_said():
    tab = Tab("solo&pace=fast&seed=1")
    for _ in range(12):
        tab.tap(*tab.onward[:1])
        tab.wait(2)
    adjourn(tab)
    lines = [event.text["en"] for event in tab.game.log if isinstance(event, Quipped)]
    assert lines
    assert all(line in copied(tab, "wikitext").replace("&#39;", "'") for line in lines)
    assert len(stored(tab)) == 1
