"""Games in play: at one device, alone with bots, and in a room."""

from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from types import SimpleNamespace

from game.model.events import Quipped
from game.model.table import RuleSet
from game.ui.core.languages import LANGUAGES
from tests.browser.access.tour.cast import BOT_LINE, TYPED_LINE, long_name
from tests.browser.access.tour.steps import first, play_until, sheets
from tests.rules import scenes
from tests.rules.tables import classic_table
from tests.ui.driver import tab_at
from tests.ui.gestures import aim, look_at
from tests.ui.rooms.phones import random_taps
from tests.ui.test_career import tell_well

# What gives a screen of the table its shape, besides its name.
_FEATURES = {"hand": 'class="hand"', "words": 'id="bubble"', "tip": 'id="coach"'}
_ROOM_TAPS = 120


def fullest(prefix, tabs, play):
    """Of all that the tabs show during play, the wordiest screen of each shape."""
    found = {}
    for _ in play:
        for role, tab in tabs.items():
            features = (name for name, mark in _FEATURES.items() if mark in tab.html)
            name = "-".join(filter(None, (prefix, role, tab.screen, *features)))
            if "sheet" not in tab.ids and len(tab.text) > found.get(name, (0,))[0]:
                found[name] = (len(tab.text), tab.html)
    return ((name, SimpleNamespace(html=html)) for name, (_, html) in found.items())


def patient_taps(tab):
    """A Look is always on offer, and would cut most turns short."""
    chance = Random(2)
    while tab.screen != "verdict":
        yield
        patient = [name for name in tab.onward if not name.startswith(("look", "own-up"))]
        tab.tap(chance.choice(patient if patient and chance.random() < 0.7 else tab.onward))
    yield


def one_device(rules, cast):
    tab = cast.game(rules)
    yield from fullest(rules, {"": tab}, patient_taps(tab))


def solo(rules, cast):
    """As a minion and as the Overlord. Every line of a bot is the longest that there may be."""
    longest, playing = dict.fromkeys(LANGUAGES, BOT_LINE), {}

    def play():
        for role in ("", "overlord"):
            tab = playing[""] = cast.tab(f"solo={role}&rules={rules}&seed=2")
            for _ in patient_taps(tab):
                guest = tab.client
                for log in (guest.log, guest.story):
                    log[:] = [replace(e, text=longest) if type(e) is Quipped else e for e in log]
                tab.app.refresh()
                yield

    yield from fullest(f"solo-{rules}", playing, play())


def career(cast):
    tab = cast.tab("solo=daily")
    yield "solo-mission", tab
    tell_well(tab)
    yield "marks", tab
    tab.play_out(Random(0))
    yield "daily-verdict", tab
    tab.tap("career")
    yield "career", tab


def room(rules, cast):
    host, guest, _, screen = phones = cast.room(rules)
    host.tap("crown-0", "start")
    roles = {"overlord": host, "guest": guest, "tv": screen}
    yield from fullest(rules, roles, islice(random_taps(phones, Random(1)), _ROOM_TAPS))
    if "verdict" not in host.ids:
        host.app.escape()
        host.tap("menu", "end-game", "confirm-yes")
        yield f"{rules}-tv-verdict", screen


def typing(cast):
    host, guest, shared, screen = cast.room(talk="typed")
    fan = host.open(host.invite, languages=[cast.language])
    fan.type("name", long_name("Kit"))
    fan.tap("cheer")
    roles = {"overlord": host, "speaker": guest, "listener": shared, "tv": screen, "fan": fan}

    def everyone(step):
        return ((f"{step}-{role}", tab) for role, tab in roles.items())

    guest.device.dictation.available = True
    host.tap("crown-0", "start")
    aim(host, "question", 1)
    guest.tap(first(guest, "card-"), "tell")
    guest.type("story-text", TYPED_LINE)
    yield from everyone("typing")
    yield from sheets(guest, "writing", "dictate", "speak")
    yield from sheets(shared, "shared", "speak")
    guest.tap("say-story")
    fan.tap("heckle")
    fan.type("speech", TYPED_LINE, enter=True)
    host.tap("fuse")
    yield from everyone("typed")
    guest.tap(first(guest, "card-"), "tell")
    guest.type("story-text", TYPED_LINE + "?", enter=True)
    yield "typed-too-much", guest
    for _ in range(3):
        look_at(host, 1)
        host.wait(10)
    fan.tap("thumb-up")
    guest.type("story-text", TYPED_LINE)
    yield from everyone("begging")
    yield from sheets(host, "plea", "give-reason")
    host.tap("unmoved")
    host.wait(5)
    yield from everyone("voting")
    yield from sheets(fan, "verdict", "ballot")
    fan.tap("ballot")
    fan.tap(first(fan, "best-"))
    yield from everyone("voted")


def throne_room(cast):
    """What only a large screen draws."""
    host, _, _, screen = cast.room("scored", wide=True)
    host.tap("crown-0", "start")
    yield from (("wide-opening-host", host), ("wide-opening-tv", screen))
    screen.tap("skip-opening")
    yield "wide-tv", screen


def open_hands(rules, cast):
    tab = cast.game(rules, "open")
    yield from fullest(f"open-{rules}", {"": tab}, islice(patient_taps(tab), 60))


def table_sheets(cast):
    tab = cast.game()
    yield from sheets(tab, "table", "menu", "menu company", "mission", "look", "others")
    yield from sheets(tab, "table", "mission-pick")
    if "question-whom" in tab.controls:
        yield from sheets(tab, "table", "question-whom")
    play_until(tab, "moved")
    yield from sheets(tab, "table", "story", "story show-discards", "menu rules")
    yield from sheets(cast.game("scored"), "scored", "mission", "menu rules")
    late = replace(cast, players=min(cast.players, 15)).game()
    late.tap("menu", "company")
    late.type("newcomer", long_name("Kit"), enter=True)
    yield "latecomer", late
    yield from sheets(late, "late", first(late, "place-"))


def voting(cast):
    tab = cast.game()
    tab.tap("menu", "company", "stand-in-0", "confirm-yes", "close-sheet")
    play_until(tab, "call-vote")
    yield "story-owed", tab
    tab.tap("call-vote")
    yield "vote", tab


def rare_turns(cast):
    def seated(table):
        for player in table.public.players:
            table.state = table.state.with_player(replace(player, name=long_name(player.name)))
        return tab_at(table, languages=[cast.language])

    turns = {
        "swap": scenes.ana_speaks(8, first_round=True, ana="3 excuses, swap, 2 either"),
        "many-actions": scenes.ana_speaks(8, ana="3 excuses, 6 either"),
        "ping-pong": scenes.ana_and_ben_bounce(3, players=8),
        "wild-excuse": scenes.ana_is_accused(8, ana="wild, 3 either"),
        "wild-blame": scenes.ana_may_blame(8),
        "three-bidders": _three_want_to_interrupt(),
    }
    for name, table in turns.items():
        tab = seated(table)
        tab.tap(first(tab, "curtain-"))
        if name == "wild-excuse":
            tab.tap(first(tab, "card-"))
        yield name, tab
    yield "ping-pong-overlord", seated(turns["ping-pong"])
    speaking = scenes.ana_speaks(8, ana="3 excuses, interrupt")
    speaking.ana.tells()
    yield from sheets(seated(speaking), "no", "seat-2")
    short = classic_table(3)
    short.ben.leaves()
    yield "short-handed", seated(short)


def _three_want_to_interrupt():
    table = scenes.ana_has_answered(8)
    for bidder in (table.ben, table.cy, table.dee):
        bidder.interrupts()
    table.everyone_passes()
    return table


ROUTES = (
    *(partial(route, rules) for route in (one_device, open_hands, room, solo) for rules in RuleSet),
    career,
    typing,
    throne_room,
    table_sheets,
    voting,
    rare_turns,
)
