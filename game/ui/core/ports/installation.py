"""Installing the game, keeping it offline and updating it."""

from typing import Literal, Protocol

# `none` is for where nothing can be kept, and for the moment before that is known.
Offline = Literal["none", "saving", "ready", "failed"]
# `prompt` is the browser's own dialogue. On iOS, people must follow the `steps` themselves.
InstallMethod = Literal["none", "prompt", "steps"]


class Installation(Protocol):
    """The app is woken whenever one of the properties changes."""

    @property
    def offline(self) -> Offline: ...

    @property
    def offer(self) -> InstallMethod: ...

    @property
    def outdated(self) -> bool:
        """A newer release has been downloaded whole."""

    def keep_offline(self) -> None:
        """Start saving the whole site, and looking for new releases."""

    def install(self) -> None:
        """Open the browser's dialogue."""

    def renew(self) -> None:
        """Reload the page as the newest release that can be had."""

    def set_playing(self, *, playing: bool) -> None:
        """During play the screen stays on, and the browser is asked never to clear the saves."""
