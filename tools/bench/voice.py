"""What a voice chat costs a device while one person talks, with 3 voices and with 8.

The microphones are made up, so the cancelling of echo and noise is not counted.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import mean, median

from playwright.sync_api import Page

from game.session.room import MAX_VOICES
from tools.bench.bench import Bench, Row
from tools.bench.moves import gather
from tools.rig.voices import give_voice

FEW = 3
SPELL_SECONDS = 5
SETTLING_SECONDS = 3
# Speech at 24 kbit/s, and the headers of 50 packets.
TARGET_BYTES_A_LINE = 6000
# Each device has a line to each other one, and nothing should grow faster than those.
TARGET_GROWTH = (MAX_VOICES - 1) / (FEW - 1)
_PITCH = 150
_LINKED = "n => voices.lines().filter((it) => it.connectionState === 'connected').length === n"
_PACKETS_A_SECOND = 50
_KEPT_UP = 0.9
_TRAFFIC = """async () => {
  const total = async (type, key) => (await voices.stats(type)).reduce((n, it) => n + it[key], 0);
  return Promise.all([
    total("transport", "bytesSent"),
    total("transport", "bytesReceived"),
    total("outbound-rtp", "packetsSent"),
  ]);
}"""


@dataclass(frozen=True)
class Cost:
    """Of one device, for each second of sound."""

    voices: int
    idle: float  # in cores, with nobody in the chat
    busy: float
    sent: list[float]  # in bytes a second, the talker's first
    received: list[float]
    pace: float  # the share of the talker's sound that the cores had time to send

    @property
    def caveat(self) -> str:
        scaled = f" (an estimate: the cores kept up with only {self.pace:.0%} of the sound)"
        return scaled if self.pace < _KEPT_UP else ""

    def __str__(self) -> str:
        return (
            f"{self.voices} voices take {self.busy / self.idle:.1f}× the room with no chat"
            f" ({self.busy:.1%} of a core against {self.idle:.1%}){self.caveat}"
        )


def measure(bench: Bench) -> Iterator[Row]:
    few, many = costs = [_cost(bench, voices) for voices in (FEW, MAX_VOICES)]
    for cost in costs:
        talker, *others = cost.sent
        limit = TARGET_BYTES_A_LINE * (cost.voices - 1)
        result = (
            f"the talker sends {talker:,.0f}; a listener sends {mean(others):,.0f}"
            f" and receives {mean(cost.received[1:]):,.0f}{cost.caveat}"
        )
        what = f"Bytes a second for a device among {cost.voices} voices"
        yield Row(what, result, f"under {limit:,}", max(cost.sent + cost.received) < limit)
    growth = (many.busy - many.idle) / (few.busy - few.idle)
    what = f"Processor time that the chat adds to a device, {many.voices} voices against {FEW}"
    result = f"{growth:.1f}×: {few}, {many}"
    is_met = growth < TARGET_GROWTH and not (few.caveat or many.caveat)
    yield Row(what, result, f"under {TARGET_GROWTH}×", is_met)


def _cost(bench: Bench, voices: int) -> Cost:
    with ExitStack() as stack:
        pages = gather(bench, stack, voices)
        pages[0].click("#talk-voice")
        time.sleep(SETTLING_SECONDS)
        idle = _cores(bench) / voices
        _join(pages)
        time.sleep(SETTLING_SECONDS)
        before = _traffic(pages)
        busy = _cores(bench) / voices
        rates = [
            [(new - old) / (end - start) for old, new in zip(first, last, strict=True)]
            for (start, first), (end, last) in zip(before, _traffic(pages), strict=True)
        ]
        if not all(page.evaluate("voices.lines().length") == voices - 1 for page in pages):
            raise RuntimeError("A line was lost.")
    sent, received, packets = zip(*rates, strict=True)
    pace = packets[0] / (voices - 1) / _PACKETS_A_SECOND
    sent_a_second, received_a_second = ([it / pace for it in way] for way in (sent, received))
    return Cost(voices, idle, busy / pace, sent_a_second, received_a_second, pace)


def _join(pages: list[Page]) -> None:
    """Only the first one talks."""
    for page in pages:
        give_voice(page, _PITCH, lively=True)
        page.click("[data-voice]")
        page.wait_for_function("() => voices.microphones.length")
        page.evaluate("on => voices.speak(on)", page is pages[0])
    for page in pages:
        page.wait_for_function(_LINKED, arg=len(pages) - 1, polling=200)
        page.wait_for_selector("#person-0[data-talking]", state="attached")


def _traffic(pages: list[Page]) -> list[tuple[float, list[int]]]:
    """When each was asked, with its bytes sent and received, and its packets of sound."""
    return [(time.monotonic(), page.evaluate(_TRAFFIC)) for page in pages]


def _cores(bench: Bench) -> float:
    """How many the whole browser keeps busy, since sound is not handled in a page's process."""
    session = bench.browser.new_browser_cdp_session()

    def seconds() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {it["id"]: it["cpuTime"] for it in processes}

    def spell() -> float:
        start, before = time.monotonic(), seconds()
        time.sleep(SPELL_SECONDS)
        used = sum(now - before.get(process, 0) for process, now in seconds().items())
        return used / (time.monotonic() - start)

    spells = [spell() for _ in range(bench.runs)]
    session.detach()
    return median(spells)
