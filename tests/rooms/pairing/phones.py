"""Phones with the game installed, each a Chromium with a camera of its own."""

from game.session.pairing.sdp import read_sdp
from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import tap, wait_until_ready
from tests.rooms.seating import until

QR = "[data-pair-code] .qr:has(svg)"
# Keeps every connection and camera track within a test's reach.
SPY = """
window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(options) { super(options); connections.push(this); }
};
window.tracks = [];
const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (ask) navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await ask(wanted);
  tracks.push(...stream.getTracks());
  return stream;
};
"""


class Phone:
    def __init__(self, page, camera, site):
        self.page, self.camera, self._site = page, camera, site

    def start(self, query=""):
        self.page.goto("about:blank")
        self.page.goto(self._site + query)
        wait_until_ready(self.page)

    def tap(self, *controls):
        for control in controls:
            self.until(f"#{control}:enabled")
            tap(self.page, control)

    def type(self, field, text):
        self.page.fill(f"#{field}", text, timeout=PATIENCE_MS)
        self.page.press(f"#{field}", "Enter")

    def until(self, selector):
        until(self.page, selector)

    def until_says(self, words):
        self.until(f"main:has-text('{words}')")

    def until_true(self, expression):
        # Not `wait_for_function`, which needs the eval that the page's policy forbids.
        for _ in range(PATIENCE_MS // 200):
            if self.page.evaluate(expression):
                return
            self.page.wait_for_timeout(200)
        raise AssertionError(f"Never true: {expression}")

    @property
    def code(self):
        return self.page.get_attribute("[data-pair-code]", "data-pair-code", timeout=PATIENCE_MS)

    @property
    def filming(self):
        return self.page.evaluate("tracks.some((track) => track.readyState === 'live')")

    @property
    def ports(self):
        sdps = self.page.evaluate("connections.map((one) => one.localDescription?.sdp)")
        return {end.port for sdp in sdps if sdp for end in read_sdp(sdp).endpoints}

    def scan(self, other, *, then, picture=QR):
        """Points the camera at the other's screen until `then` is on this one."""
        other.until(picture)
        self.camera.point_at(other.page.locator(picture))
        self.until(then)
        self.camera.look_away()

    def joins(self, host, name):
        """With no name, as a TV."""
        self.tap("join", "scan")
        self.scan(host, then="#name")
        if name:
            self.type("name", name)
        else:
            self.tap("watch")
        host.reads_reply(self)

    def pairs_again(self, host):
        for phone in (host, self):
            phone.tap("pair-again")
        self.scan(host, then="[data-screen=reply]")
        host.reads_reply(self)
        host.tap("back")

    def reads_reply(self, guest):
        self.scan(guest, then=f"[data-pair-code]:not([data-pair-code='{self.code}'])")
        guest.until("[data-link=linked]")
