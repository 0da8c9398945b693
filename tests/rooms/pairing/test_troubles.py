"""What only real connections and a real camera can show about things going wrong."""

from game.session.pairing.codes import read_code
from tools.rig.devices import serve_folder
from tools.rig.firewall import blocked

HOSTING = "?host&name=Olga&relay=none&ice=none"
_CONNECTED = "connections.filter((one) => one.connectionState === 'connected')"
_IDLE = "connections.filter((one) => one.connectionState === 'new' && one.localDescription)"


def ports(code):
    return [endpoint.port for endpoint in read_code(code).description.endpoints]


def test_pasting_with_the_camera_refused_on_a_network_that_fails(offline_phones):
    olga, ana = offline_phones(2, camera_allowed=False)
    olga.start(HOSTING)
    olga.tap("pair")
    ana.start("#pair")
    for phone in (olga, ana):
        phone.until_says("The camera was refused")
    offer = olga.code
    ana.type("pair-text", offer)
    with blocked(*ports(offer)):
        ana.type("name", "Ana")
        reply = ana.code
        olga.type("pair-text", reply)
        olga.until_says("this network keeps the phones apart")
    ana.until("[data-link=linked]")
    olga.until_says("Linked. Next minion")
    olga.type("pair-text", reply)
    olga.until_says("used up or too old")

    # The spares are cut off too, for so long that WebRTC gives up.
    olga.until_true(f"{_IDLE}.length === 3")  # two spares and the next offer
    with blocked(*olga.ports):
        ana.until_true("connections.some((one) => one.connectionState === 'failed')")
        ana.until("#pair-again")
    ana.until("[data-link=linked]")

    ana.until_true(f"{_CONNECTED}.length === 1 && {_IDLE}.length >= 2")
    ana.page.evaluate(f"{_CONNECTED}.forEach((one) => one.close())")
    ana.until_true(f"{_CONNECTED}.length > 0")
    ana.type("newcomer", "Ben")
    olga.until(".pair-company li:has-text('Ben')")


def test_a_room_mixes_a_scanned_ordinary_invite_with_a_paired_guest(new_phone, built_site, relay):
    with serve_folder(built_site) as site:
        olga, ana, ben = (new_phone(site, service_workers="block") for _ in range(3))
        ben.page.route_web_socket(lambda _: True, lambda socket: socket.close())
        olga.start(f"?host&name=Olga&relay={relay.url}&ice=none")
        ana.start("#pair")
        ana.scan(olga, picture=".invite .qr:has(svg)", then="#name")
        ana.type("name", "Ana")
        ana.until("[data-link=linked]")
        olga.tap("pair")
        ben.start()
        ben.joins(olga, "Ben")
        ben.until_true(f"{_CONNECTED}.length >= 2")
        olga.page.close()
        ben.tap("take-over")
        ana.until("[data-link=linked] .members li:has-text('Ben'):has-text('host')")
