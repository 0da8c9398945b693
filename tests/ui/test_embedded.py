"""The game in a frame: what it tells the page, and how it leaves."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.decks.boxes import Box
from game.model.events import Withered
from game.model.table import RuleSet
from game.session.game import Game
from game.session.storage.ports import StorageFailure
from game.session.storage.saves import read_game
from game.ui.embed.full_size import CARRIED
from game.ui.embed.save_links import MAX_PACKED, MAX_UNPACKED, SaveLink, pack
from tests.rules.random_play import BOXES
from tests.session.games import save_of
from tests.ui.decks import decking
from tests.ui.driver import NAMES, Tab, game_url
from tests.ui.fakes import SITE, FakeStorage

BOTH = BOXES[Box.BOTH]


def embedded(url="", **options):
    tab = Tab(**options)
    tab.device.embedding.active = True
    query, _, place = url.partition("#")
    tab.device.go(tab.device.address().parse(query, place), replace=True)
    tab.reload()
    return tab


def framing(tab):
    tab.device.embedding.active = True
    tab.app.refresh()
    return tab


def full_size(frame, **options):
    frame.tap("full-size")
    return Tab(frame.device.embedding.tabs[-1].removeprefix(SITE), **options)


def events(frame):
    return [post["event"] for post in frame.device.embedding.posts]


def squeezed(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


def with_pictures(size):
    """A frame whose game is dealt from cards that each have a picture of their own."""
    table, chance = Tab(game_url()), Random(1)
    pictures = (f"data:image/png;base64,{chance.randbytes(size).hex()}" for _ in BOTH.excuses)
    cards = tuple(replace(c, image=next(pictures), title={"en": "Ours"}) for c in BOTH.excuses)
    game = Game(replace(table.game.state, deck=replace(BOTH, excuses=cards)), table.game.log)
    return embedded("#game=ours", storage=FakeStorage({"game:ours": save_of(game)}))


@pytest.mark.parametrize("rules", RuleSet)
def test_the_page_hears_of_the_start_each_look_and_the_verdict_and_nothing_else(rules):
    frame = embedded(game_url(rules))
    frame.play_out(Random(1))
    looks, verdict = [e for e in frame.game.log if isinstance(e, Withered)], frame.table.phase
    assert looks
    assert frame.device.embedding.posts == [
        {"event": "started", "rules": rules, "players": list(NAMES[:4])},
        *({"event": "look", "player": NAMES[e.seat], "looks": e.looks} for e in looks),
        {
            "event": "verdict",
            "culprits": [NAMES[seat] for seat in verdict.culprits],
            "winners": [NAMES[seat] for seat in verdict.winners],
        },
    ]


def test_a_rematch_is_a_start_and_an_undone_verdict_is_not():
    frame = embedded(game_url())
    frame.tap(
        "menu", "end-game", "confirm-yes", "undo", "menu", "end-game", "confirm-yes", "rematch"
    )
    assert events(frame) == ["started", "verdict", "verdict", "started"]


def test_the_full_site_tells_nobody_and_offers_no_full_size():
    tab = Tab(game_url())
    assert "full-size" not in tab.ids
    tab.tap("menu")
    assert "menu-full-size" not in tab.ids
    assert events(tab) == []


@pytest.mark.parametrize("rules", RuleSet)
def test_full_size_carries_the_game_with_its_undo_and_language(rules):
    frame = embedded(game_url(rules, theme="light", accent="teal"), languages=["es"])
    taps = frame.random_taps(Random(1))
    while frame.moves < 5:
        next(taps)
    game = frame.game
    tab = full_size(frame)
    assert (tab.game, tab.device.language) == (game, "es")
    assert "theme" not in tab.url
    assert len(frame.device.embedding.tabs[0]) < 8_000
    assert frame.screen == "home"
    tab.play_out(Random(1))


def test_the_frame_keeps_no_stale_copy_unless_the_game_is_brought_back():
    frame = embedded(game_url())
    frame.device.painting = False
    frame.tap("question-1", "full-size")
    frame.device.painting = True
    frame.wait(5)
    assert not [name for name in frame.ids if name.startswith("resume-")]
    assert not [key for key in frame.storage.documents if key.startswith("game:")]
    frame.tap("notice-undo")
    assert frame.moves == 1


def test_full_size_carries_a_move_that_is_not_yet_painted():
    frame = embedded(game_url())
    frame.device.painting = False
    frame.tap("question-1")
    assert full_size(frame).moves == 1


def test_a_solo_game_keeps_its_bots():
    tab = full_size(embedded("solo&seed=1&pace=fast"))
    assert len(tab.hands) == 1
    tab.play_out(Random(1))


def test_a_deck_of_ones_own_travels_with_its_game():
    frame = with_pictures(20)
    cards = [(card.title, card.image) for card in frame.game.state.deck.excuses]
    assert [(c.title, c.image) for c in full_size(frame).game.state.deck.excuses] == cards


def test_a_game_too_big_for_a_link_stays_where_it_is():
    frame = with_pictures(MAX_PACKED // len(BOTH.excuses))
    frame.tap("full-size")
    assert "too big" in frame.text
    assert (frame.device.embedding.tabs, frame.screen) == ([], "questioning")


def test_with_pop_ups_blocked_the_link_is_shown_and_the_game_stays():
    frame = embedded(game_url())
    frame.device.embedding.pop_ups = False
    frame.tap("question-1", "menu", "menu-full-size")
    assert frame.moves == 1
    assert Tab(frame.device.embedding.links_shown[0].removeprefix(SITE)).game == frame.game


def test_it_needs_storage_at_neither_end():
    frame = embedded(game_url(), storage=FakeStorage(failure=StorageFailure.FULL))
    frame.tap("question-1")
    table = frame.table
    assert full_size(frame, storage=FakeStorage(failure=StorageFailure.BLOCKED)).table == table


def test_the_same_link_again_does_not_turn_the_game_back():
    frame = embedded(game_url())
    tab = full_size(frame)
    tab.tap("question-1")
    again = Tab(frame.device.embedding.tabs[0].removeprefix(SITE), storage=tab.storage)
    assert (again.moves, len(again.storage.documents)) == (1, 1)


def test_before_a_game_it_opens_the_same_screen():
    tab = full_size(embedded("rules=scored#setup"))
    assert (tab.screen, "rules-scored" in tab.pressed) == ("setup", True)


def test_a_host_takes_the_room_along():
    frame = embedded("host&name=Olga")
    board, secret = frame.device.board, frame.device.address().asked("room")
    guest = Tab(f"#room={secret}&name=Ana", board=board, seed=1)
    frame.wait(10)
    tab = full_size(frame, board=board, seed=2)
    tab.wait(60)
    assert tab.session.manages
    assert not [name for name in frame.ids if name.startswith("rejoin-")]
    assert not [key for key in frame.storage.documents if key.startswith("room:")]
    for each in (tab, guest):
        room = each.session.room
        assert ([member.name for member in room.members], set(room.away)) == (
            ["Olga", "Ana"],
            set(),
        )


def test_a_link_of_format_1_still_opens():
    packed = (Path(__file__).parents[1] / "samples" / "parcel-1.txt").read_text().strip()
    tab = Tab(f"#{CARRIED}{packed}")
    assert ([player.name for player in tab.table.players], tab.moves) == (list(NAMES[:4]), 1)


def save_with(change):
    save = json.loads(save_of(Tab(game_url()).game))
    change(save)
    return squeezed(json.dumps({"format": 1, "save": save}).encode())


BAD_LINKS = {
    "empty": (lambda: "", "damaged"),
    "not base64": (lambda: "%%é<b>", "damaged"),
    "cut short": (lambda: pack(SaveLink(save_of(Tab(game_url()).game)), BOTH)[:-40], "cut short"),
    "not JSON": (lambda: squeezed(b"\xff{"), "JSON"),
    "no save": (lambda: squeezed(b'{"format":1}'), "damaged"),
    "no room": (lambda: squeezed(b'{"format":1,"room":true,"save":{"format":1}}'), "damaged"),
    "deep": (lambda: squeezed(b"[" * 100_000), "JSON"),
    "newer": (lambda: squeezed(b'{"format":2}'), "newer"),
    "newer save": (lambda: save_with(lambda save: save.update(format=99)), "newer"),
    "unsound": (lambda: save_with(lambda save: save.update(log=[])), "log"),
    "unknown card": (lambda: save_with(lambda s: s["deck"]["excuses"].append("x")), "(card)"),
    "long": (lambda: "A" * (MAX_PACKED + 1), "too big"),
    "bomb": (lambda: squeezed(b" " * (MAX_UNPACKED + 1)), "too big"),
}


@pytest.mark.parametrize("fault", BAD_LINKS)
def test_a_bad_link_is_explained_and_stores_nothing(fault):
    packed, words = BAD_LINKS[fault]
    tab = Tab(f"#{CARRIED}{packed()}")
    assert (tab.screen, tab.url, tab.storage.documents) == ("home", "", {})
    assert words in tab.text


def test_a_carried_save_is_stored_as_any_other():
    tab = full_size(embedded(game_url()))
    tab.reload()
    (save,) = (text for key, text in tab.storage.documents.items() if key.startswith("game:"))
    assert read_game(save).state.table == tab.table


@pytest.mark.parametrize("taps", [(), ("deck-play", "play-setup")])
def test_a_deck_made_in_the_frame_travels_and_is_not_stored_unasked(taps):
    frame = framing(decking.with_deck(12))
    frame.tap(*taps)
    tab = full_size(frame)
    assert (tab.screen, tab.storage.documents) == ("deck-preview", {})
    assert decking.shown(tab) == decking.titles(12)


def test_a_linked_deck_deals_the_carried_game_and_stays_in_the_address():
    frame = decking.linked("&players=Olga,Ana,Ben")
    frame.tap("deck-play")
    tab = full_size(framing(frame))
    assert decking.dealt(tab) == decking.titles(20)
    assert tab.device.address().asked("deck") == decking.ADDRESS
