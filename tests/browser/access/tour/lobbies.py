"""Getting into a room, by relay or by pairing, and the banners that a room shows."""

from game.session.rooms.network import Progress
from game.ui.core.ports.pairing import Camera
from tests.browser.access.tour.cast import TYPED_LINE, long_name
from tests.browser.access.tour.steps import first, sheets
from tests.ui.pairing.party import Offline, radio, scan, shown
from tests.ui.rooms.phones import Phone
from tests.ui.rooms.test_connecting import speak_another_version


def entry(cast):
    tab = Phone(languages=[cast.language])
    tab.tap("host")
    yield "host", tab
    yield from sheets(tab, "host", "services", "prepare")
    tab.tap("back", "join", "enter")
    yield "join", tab


def lobby(cast):
    host, guest, _, screen = cast.room("scored")
    yield from (("lobby-host", host), ("lobby-guest", guest), ("lobby-tv", screen))
    guest.tap("tonight")
    guest.type("guest-title", "The neighbour’s enormous dog", enter=True)
    guest.tap("close-sheet")
    yield from sheets(host, "lobby", "menu", "more-1", "tonight")
    yield from sheets(screen, "lobby-tv", "company")
    guest.tap("heckle")
    guest.type("speech", TYPED_LINE, enter=True)
    yield from (("lobby-heckled", host), ("lobby-heckled-tv", screen))
    caller = host.open("#join", languages=[cast.language])
    caller.type("code", host.code)
    caller.type("name", long_name("Kit"), enter=True)
    yield from (("knocking", caller), ("lobby-knock", host))
    host.tap(first(host, "decline-"))
    yield "closed", caller
    stuck = host.open(host.invite, languages=[cast.language])
    yield "invited", stuck
    stuck.port.stuck = Progress.LINKING
    stuck.type("name", "Kit", enter=True)
    yield "connecting", stuck
    stuck.wait(17)
    yield "unreachable", stuck
    speak_another_version(host)
    outdated = host.invites("Kit", languages=[cast.language])
    outdated.wait(2)
    yield "other-version", outdated


def banners(cast):
    host, guest, shared, _ = cast.room("scored")
    host.tap("crown-0", "start")
    yield from sheets(host, "room", "menu", "menu invite", "menu company")
    shared.sleep()
    host.wait(24)
    yield "banner-absent", guest
    host.sleep()
    guest.wait(14)
    yield "banner-no-host", guest


def far_away(cast):
    host, guest, _, screen = cast.room("classic")
    host.tap("talk-voice")
    for tab in (host, guest):
        tab.tap("voice")
    host.wait(3)
    yield "lobby-voice", guest
    yield from sheets(guest, "lobby-voice", "voice-settings")
    host.tap("strangers")
    host.invites(long_name("Kit"))
    yield "lobby-stranger", host
    host.tap(first(host, "admit-"), "crown-0", "start")
    guest.tap("speak")
    guest.type("speech", TYPED_LINE, enter=True)
    yield "table-voice", host
    yield from sheets(
        host,
        "moderating",
        "menu lines",
        "menu company more-1",
        "menu company more-1 rename",
        f"menu company more-{screen.client.device}",
    )


def pairing(cast):
    host = Offline(f"host&name={cast.names[0]}", languages=[cast.language])
    yield "lobby-offline", host
    host.tap("pair")
    offer = shown(host)
    yield "pair-offer", host
    guest = host.open(languages=[cast.language])
    guest.tap("join", "scan")
    yield "pair-scan", guest
    scan(guest, offer)
    guest.type("name", cast.names[1], enter=True)
    reply = shown(guest)
    yield "pair-reply", guest
    radio(guest).move(in_range=False)
    scan(host, reply)
    host.wait(20)
    yield "pair-isolated", host
    blind = host.open(languages=[cast.language])
    blind.device.pairing.permission = Camera.REFUSED
    blind.tap("join", "scan")
    yield "pair-no-camera", blind


ROUTES = (entry, lobby, banners, far_away, pairing)
