"""Who takes the tour, with the longest of everything."""

from dataclasses import dataclass, replace
from functools import cache

from game.model.cards import Deck
from game.model.names import MAX_NAME_LENGTH
from game.session.messages import MAX_SPEECH_LENGTH
from tests.rules.random_play import BOXES
from tests.ui.driver import NAMES, Tab, game_url
from tests.ui.rooms.phones import Phone

_RAMBLE = "It was all going to plan, Your Darkness, until the Warden mislaid our only map. " * 4
TYPED_LINE = _RAMBLE[: MAX_SPEECH_LENGTH - 1] + "!"
BOT_LINE = _RAMBLE[:169] + "!"


def long_name(name):
    return f"{name}wolfeschlegel Steinhausen"[:MAX_NAME_LENGTH]


@dataclass(frozen=True)
class Cast:
    language: str
    players: int

    @property
    def names(self):
        return [long_name(name) for name in NAMES[: self.players]]

    def tab(self, url="", **options):
        return Tab(url, languages=[self.language], **options)

    def game(self, rules="classic", hands="hidden", **options):
        url = game_url(rules, 0, hands=hands).replace("players=", f"players={','.join(self.names)}")
        return self.tab(url, **options)

    def room(self, rules="classic", talk="aloud", **options):
        """The host, a guest and a screen. Any other players share a third phone."""
        first, second, third, *others = self.names
        speaking = {"languages": [self.language], **options}
        host = Phone(f"host&name={first}&seed=1&rules={rules}&talk={talk}", **speaking)
        guest, shared = (host.invites(name, **speaking) for name in (second, third))
        for name in others:
            shared.type("newcomer", name, enter=True)
        screen = host.open(host.invite, **speaking)
        screen.tap("watch")
        screen.wait(0.5)
        return host, guest, shared, screen


@cache
def wordiest_boxes():
    """Every Excuse has the words of the fullest one, and every mission those of the longest."""
    return {box: _wordiest(deck) for box, deck in BOXES.items()}


def _wordiest(deck):
    both = BOXES["both"]
    languages = both.excuses[0].title
    fullest = {
        code: max(both.excuses, key=lambda card: 2 * len(card.title[code]) + len(card.text[code]))
        for code in languages
    }
    title = {code: card.title[code] for code, card in fullest.items()}
    line = {code: card.text[code] for code, card in fullest.items()}
    task = {code: max((m.text[code] for m in both.missions), key=len) for code in languages}
    return Deck(
        tuple(replace(card, title=title, text=line) for card in deck.excuses),
        deck.actions,
        tuple(replace(mission, text=task) for mission in deck.missions),
    )
