"""The save format: one JSON document with the deck, the state, the undo history and the log."""

from game.model.cards import Deck
from game.model.events import Event, Joined
from game.model.state import State
from game.session.codec import Malformed, decode, dumps, parse
from game.session.documents import migrated, write_document
from game.session.game import Game, Snapshot
from game.session.storage.save_store import MIGRATIONS, SaveLabel
from game.session.validation import check_state


def read_game(text: str) -> Game:
    game = decode_game(parse(text))
    check_game(game)
    return game


def decode_game(data: object) -> Game:
    document = migrated(data, MIGRATIONS)
    deck = decode(document.get("deck"), Deck)
    return Game(
        state=decode(document.get("state"), State, deck),
        log=list(decode(document.get("log"), tuple[Event, ...], deck)),
        history=list(decode(document.get("history"), tuple[Snapshot, ...], deck)),
    )


def check_game(game: Game) -> None:
    joined = {event.seat for event in game.log if isinstance(event, Joined)}
    for state in (game.state, *(snapshot.state for snapshot in game.history)):
        check_state(state)
        if any(player.seat not in joined for player in state.table.everyone):
            raise Malformed("log")


class SaveWriter:
    """Writes one game again and again. Only what changed since last time is encoded anew."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._deck = dumps(game.state.deck, Deck)
        self._log = game.log
        self._events: list[str] = []
        # By identity; each entry holds on to its state, so that the id cannot be reused.
        self._states: dict[int, tuple[State, str]] = {}

    def write(self, label: SaveLabel | None) -> str:
        game, deck = self.game, self.game.state.deck
        if game.log is not self._log:
            self._log, self._events = game.log, []
        self._events += (dumps(event, Event, deck) for event in game.log[len(self._events) :])
        self._states = {
            id(state): self._states.get(id(state)) or (state, dumps(state, State, deck))
            for state in (game.state, *(snapshot.state for snapshot in game.history))
        }
        history = ",".join(
            f'{{"state":{self._states[id(past.state)][1]},"log_length":{past.log_length}}}'
            for past in game.history
        )
        return write_document(
            MIGRATIONS,
            label=dumps(label, SaveLabel),
            state=self._states[id(game.state)][1],
            history=f"[{history}]",
            log=f"[{','.join(self._events)}]",
            deck=self._deck,
        )
