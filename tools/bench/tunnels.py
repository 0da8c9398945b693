"""A room of six with all UDP dropped, on two strict relays of which one dies."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import phone
from tools.bench.bench import Bench, Row, p95
from tools.bench.moves import open_page, play_games
from tools.rig.devices import serve_folder
from tools.rig.firewall import EVERY_PORT, blocked
from tools.rig.relay import EVENTS_A_MINUTE, Relay

DEVICES = 6
MOVES_A_RUN = 25
SEATED_SECONDS = 15
MOVE_MS = 1500


def measure(bench: Bench) -> Iterator[Row]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        dying, lasting = (stack.enter_context(Relay(folder / name)) for name in ("one", "two"))
        site = stack.enter_context(serve_folder(bench.site))
        stack.enter_context(blocked(EVERY_PORT))
        services = f"relay={dying.url},{lasting.url}&ice=none"
        host = open_page(bench, stack, f"{site}?host&name=Host&seed=1&{services}")
        invite = host.get_attribute("[data-invite]", "data-invite")
        pages, waits = [host], []
        for number in range(1, DEVICES):
            phone.wait_for(pages[-1], "data-offline-ready")
            start = time.monotonic()
            pages.append(open_page(bench, stack, f"{invite}&name=Guest{number}"))
            pages[-1].wait_for_selector("#lobby")
            waits.append(time.monotonic() - start)
        phone.wait_for(pages[-1], "data-offline-ready")
        times = [move.ms for game in play_games(pages, MOVES_A_RUN * bench.runs) for move in game]
        dying.stop()
        times += [move.ms for game in play_games(pages, MOVES_A_RUN * bench.runs) for move in game]
        events = lasting.recorded()
    result = f"at most {max(waits):.1f} s, median {median(waits):.1f} s"
    what = "From opening the link to a seat, with no UDP"
    yield Row(what, result, f"under {SEATED_SECONDS} s", max(waits) < SEATED_SECONDS)
    result = f"p95 {p95(times):.0f} ms, median {median(times):.0f}, at most {max(times):.0f}"
    what = f"Tap to all {DEVICES} screens through relays, {len(times)} moves"
    yield Row(what, result, f"p95 under {MOVE_MS} ms", p95(times) < MOVE_MS)
    sent: defaultdict[str, list[float]] = defaultdict(list)
    for event in events:
        sent[event["socket"]].append(event["time"])
    most = max(sum(0 <= t - at < 60 for t in ats) for ats in sent.values() for at in ats)
    largest, refused = max(e["bytes"] for e in events), sum(bool(e["refusal"]) for e in events)
    result = f"{most}; the largest {largest:,} bytes; {refused} refused"
    yield Row("Most events from a device in a minute", result, f"{EVENTS_A_MINUTE}", not refused)
