"""Installing the game, keeping it offline and updating it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.browser.tasks import Task, spawn
from game.browser.wake_lock import WakeLock
from game.ui.core.ports.installation import InstallMethod, Offline

_RETRY_SECONDS = 5
# A reload must not wait for ever on a download that has stalled.
_RENEWAL_SECONDS = 45


class BrowserInstallation:
    def __init__(self, on_wake: Callable[[], None]) -> None:
        self._on_wake = on_wake
        self._wake_lock = WakeLock()
        self._has_asked_to_persist = False
        self._keeping: Task | None = None
        self._renewal: Task | None = None
        self.offline: Offline = "none"
        self.outdated = False

    @property
    def offer(self) -> InstallMethod:
        if getattr(js.darkness, "installPrompt", None):
            return "prompt"
        # Only Apple's browsers have `standalone`, and an iPad calls itself a Mac.
        is_ios_tab = getattr(js.navigator, "standalone", None) is False
        return "steps" if is_ios_tab and js.navigator.maxTouchPoints and _can_keep() else "none"

    def keep_offline(self) -> None:
        if _can_keep():
            js.addEventListener("beforeinstallprompt", create_proxy(lambda _: self._on_wake()))
            js.addEventListener("appinstalled", create_proxy(self._installed))
            self._keeping = spawn(self._keep())

    def install(self) -> None:
        prompt, js.darkness.installPrompt = js.darkness.installPrompt, None  # it works only once
        prompt.prompt()

    def renew(self) -> None:
        self._renewal = self._renewal or spawn(self._renew())

    def set_playing(self, *, playing: bool) -> None:
        self._wake_lock.hold(wanted=playing)
        if playing:
            self._persist()

    async def _keep(self) -> None:
        while True:
            with suppress(JsException):
                (await js.darkness.load("offline")).keepOffline(create_proxy(self._report))
                return
            self._report("failed", False)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _renew(self) -> None:
        with suppress(JsException, TimeoutError):
            if self._keeping:
                async with asyncio.timeout(_RENEWAL_SECONDS):
                    await (await js.darkness.load("offline")).takeNewest()
        js.location.reload()

    def _report(self, offline: Offline, outdated: bool) -> None:
        if (offline, outdated) != (self.offline, self.outdated):
            self.offline, self.outdated = offline, outdated
            js.document.documentElement.toggleAttribute("data-offline-ready", offline == "ready")
            self._on_wake()
        # Firefox asks the player, so there it waits for a game that is worth keeping.
        if offline == "ready" and "Firefox" not in js.navigator.userAgent:
            self._persist()

    def _installed(self, _: Any) -> None:
        js.darkness.installPrompt = None
        self._has_asked_to_persist = False  # browsers are kinder to an installed app
        self._persist()
        self._on_wake()

    def _persist(self) -> None:
        if self._keeping and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            with suppress(AttributeError):
                js.navigator.storage.persist().catch(lambda _: None)


def _can_keep() -> bool:
    """A frame's storage belongs to the site round it, and a sandboxed one throws at a glance."""
    try:
        is_own_tab = js.window == js.top and not js.document.querySelector("[data-embedded]")
        return bool(is_own_tab and js.navigator.serviceWorker)
    except (JsException, AttributeError):
        return False
