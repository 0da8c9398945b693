"""The home page."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.decks.boxes import Box
from game.model.cards import CardType
from game.model.table import RuleSet
from game.ui.core.address import (
    CAREER,
    CHRONICLES,
    DAILY,
    DECKS,
    EMBED,
    HOST,
    JOIN,
    SETUP,
    SOLO,
    STORAGE,
)
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.home.credits import credits_sheet
from game.ui.home.install import install_button, offline_sign
from game.ui.home.saved_games import saved_games
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.common_buttons import language_buttons
from game.ui.widgets.rulebook import open_rulebook

_ON_SHOW = (CardType.PLACE, CardType.MONSTER, CardType.EVENT)
_PLACES = {"cards": DECKS, "chronicles": CHRONICLES, "storage": STORAGE, "embed": EMBED}


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        if shell.store.entries("room"):
            shell.rooms.prune()

    def catch_up(self) -> None:
        """Nobody is in a game here, so this is where a new release takes over."""
        shell = self._shell
        # Where saving has failed, a reload would lose the game that Forward still leads to.
        is_idle = not (shell.sheet or shell.notices or shell.failures_told or shell.store.unsaved)
        if is_idle and shell.device.history.settled and shell.device.installation.outdated:
            shell.device.installation.renew()

    def redraw_key(self) -> object:
        installation = self._shell.device.installation
        return installation.offline, installation.offer

    def draw(self, pen: Pen) -> Screen:
        shell = self._shell
        unfinished = shell.saves.unfinished()
        saves, look = saved_games(pen, shell, unfinished), "button" if unfinished else "button gold"
        body = html(
            '<div class="home"><header>{helm}<h1>{title}</h1><p>{tagline}</p></header>'
            '<div class="home-fan" aria-hidden="true">{fan}</div>'
            '<div class="home-actions">{saves}{play}{rooms}<nav>{links}</nav></div>'
            "{corners}</div>",
            helm=icon(Icon.OVERLORD),
            title=pen.say("title"),
            tagline=pen.say("home.tagline"),
            fan=self._fan(pen),
            saves=saves,
            play=pen.button("play", pen.say("home.play"), partial(shell.go, SETUP), look),
            rooms=box(
                "home-ways",
                self._solo(pen, onward=not unfinished),  # or the way onward is to carry that on
                self._solo_choices(pen),
                pen.button("host", pen.say("entry.host"), partial(shell.go, HOST)),
                pen.button("join", pen.say("home.join"), partial(shell.go, JOIN)),
            ),
            links=join(self._links(pen)),
            corners=box("home-corners", offline_sign(pen, shell), install_button(pen, shell)),
        )
        return Screen("home", body)

    def _solo(self, pen: Pen, *, onward: bool) -> Html:
        go, alone, ruling = self._shell.go, pen.text("home.solo"), pen.text("home.solo_overlord")
        name = self._shell.settings.name
        named = tag("small", pen.say("home.solo.as", name=name)) if name else NOTHING
        return box(
            "row",
            pen.button("solo", tag("span", alone, named), partial(go, SOLO), play=onward),
            pen.button(
                "solo-overlord",
                ruling,
                partial(go, f"{SOLO}=overlord"),
                picture=Icon.OVERLORD,
                play=onward,
                label=f"{alone} {ruling}",
            ),
        )

    def _solo_choices(self, pen: Pen) -> Html:
        shell, party = self._shell, self._shell.settings.party
        kinds = list(RuleSet)
        other = kinds[(kinds.index(party.rules) + 1) % len(kinds)]
        flip = partial(shell.remember, party=replace(party, rules=other))
        rules = pen.text(f"rules.{party.rules}")
        label = pen.text("home.solo.rules", rules=rules, other=pen.text(f"rules.{other}"))
        return box(
            "row solo-choices",
            pen.button(pen.stepper("solo-rules"), rules, flip, picture=Icon.REFRESH, label=label),
            pen.button("daily", pen.say("daily"), partial(shell.go, f"{SOLO}={DAILY}")),
            pen.button("career", pen.say("career"), partial(shell.go, CAREER)),
        )

    def _fan(self, pen: Pen) -> Html:
        excuses = self._shell.boxes[Box.RED].excuses
        return join(excuse_card(pen, next(c for c in excuses if c.type is t)) for t in _ON_SHOW)

    def _links(self, pen: Pen) -> Iterator[Html]:
        shell = self._shell
        yield pen.button(
            "rules", pen.say("rules.title"), partial(open_rulebook, shell, None), "link"
        )
        for name, place in _PLACES.items():
            if not (place == EMBED and shell.device.embedding.active):
                yield pen.button(name, pen.say(f"home.{name}"), partial(shell.go, place), "link")
        show_credits = partial(shell.open, credits_sheet)
        yield pen.button("credits", pen.say("credits.title"), show_credits, "link")
        yield language_buttons(pen, shell, "link")
