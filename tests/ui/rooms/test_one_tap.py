"""The way of one tap, as `docs/architecture.md` tells it."""

import subprocess
import sys

from game.model.events import Questioned
from game.model.moves import Question
from game.session.messages import Play, Update
from game.session.pairing import mesh
from game.session.room_messages import RoomUpdate
from game.session.rooms import guest_link, host, peer, protocol
from game.session.rooms.protocol import Ask
from game.session.storage.document_store import DocumentStore
from game.session.storage.store import Store
from tests.ui.driver import Tab, game_url
from tests.ui.rooms.phones import gathered


def carries_the_tap(value):
    """The control's id, the move or its event, bare or in a message or that message's text."""
    match value:
        case Ask(inner) | Play(moves=inner) | RoomUpdate(update=inner) | Update(events=inner):
            return carries_the_tap(inner)
        case str():
            return value == "question-2" or '"is":"Question' in value
        case dict():
            return carries_the_tap(list(value.values()))
        case list() | tuple():
            return any(map(carries_the_tap, value))
    return isinstance(value, Question | Questioned)


def way_of(tap):
    """The classes of the objects that are called with the tap, in order, storage aside."""
    way = {}

    def note(frame, event, _):
        if event != "call" or frame.f_code.co_varnames[:1] != ("self",):
            return
        owner, *arguments = frame.f_locals.values()
        ours = type(owner).__module__.startswith(("game.ui", "game.session"))
        if ours and not frame.f_code.co_name.endswith("__") and carries_the_tap(arguments):
            way[type(owner)] = None

    sys.setprofile(note)
    try:
        tap()
    finally:
        sys.setprofile(None)
    return [kind.__name__ for kind in way if not issubclass(kind, DocumentStore | Store)]


def test_a_tap_on_one_device():
    tab = Tab(game_url())
    assert way_of(lambda: tab.tap("question-2")) == [
        *("App", "TableController", "LocalSession"),
        *("Server", "Game"),
        *("Client", "Director"),
    ]


def test_a_guests_tap_in_a_room():
    olga, ana, *_ = gathered()
    olga.tap("crown-1", "start")
    assert way_of(lambda: ana.tap("question-2")) == [
        *("App", "TableController", "RoomSession"),
        *("LinkCodec", "Mesh", "RoomHost"),
        *("Server", "Game"),
        *("GuestLink", "Director"),
    ]
    assert "Explain yourself, Ben" in ana.text


def test_a_game_on_one_device_loads_no_network_code():
    script = (
        "import sys; from tests.ui.driver import Tab\n"
        f"Tab({game_url()!r}).tap('question-1', 'menu', 'company'); print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True)
    loaded = ran.stdout.split()
    assert "game.session.server.server" in loaded
    assert not {module.__name__ for module in (guest_link, host, mesh, peer, protocol)} & {*loaded}
