"""Who hears whom in a voice chat, where each microphone hums at a pitch of its own."""

import time
from pathlib import Path

from playwright.sync_api import Page

from tools.rig.devices import PATIENCE_MS

_SCRIPT = Path(__file__).with_name("voices.js").read_text(encoding="utf-8")
# Wider than the analyser's steps, and than the wobble of the monstrous voice.
_NEAREST_HERTZ = 50
_STEADY_READINGS = 3


def give_ears(page: Page) -> None:
    page.evaluate(f"() => {{ {_SCRIPT} }}")


def give_voice(page: Page, hertz: int | None, *, lively: bool = False) -> None:
    """And ears. With no pitch, the microphone is refused."""
    give_ears(page)
    page.evaluate("([hertz, lively]) => voices.hum(hertz, lively)", [hertz, lively])


def heard(page: Page) -> list[tuple[int, float]]:
    """Each pitch, lowest first, with its volume."""
    sounds = page.evaluate("voices.heard()")
    return sorted((_NEAREST_HERTZ * round(at / _NEAREST_HERTZ), volume) for at, volume in sounds)


def until_hears(page: Page, *pitches: int, volume: float = 1) -> None:
    """Those and no others, several times running, so that a gap in a sound is not silence."""
    wanted, steady = [(pitch, volume) for pitch in sorted(pitches)], 0
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while steady < _STEADY_READINGS:
        steady = steady + 1 if (sounds := heard(page)) == wanted else 0
        if not steady and time.monotonic() > deadline:
            raise AssertionError(f"It hears {sounds}, not {wanted}.")
        page.wait_for_timeout(50)
