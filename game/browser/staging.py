"""Effects over the page. They lie outside #app, so that no draw touches them."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import js

from game.ui.core.ports.staging import Effect, Music

if TYPE_CHECKING:
    from game.browser.music import MusicPlayer

_LIFE_SECONDS = 2.6  # no animation in effects.css is longer
_MOST_AT_ONCE = 40


class BrowserStaging:
    def __init__(self, after_paint: Callable[[Callable[[], None]], None]) -> None:
        self._after_paint = after_paint

    @cached_property
    def _layer(self) -> Any:
        return js.document.getElementById("effects")

    @cached_property
    def _player(self) -> "MusicPlayer":
        from game.browser.music import MusicPlayer

        return MusicPlayer()

    def show(self, effect: Effect) -> None:
        if not js.document.hidden:
            self._after_paint(partial(self._add, effect))

    def play_music(self, music: Music | None) -> None:
        self._after_paint(lambda: self._player.play(music))

    def _add(self, effect: Effect) -> None:
        start, end = _centre(effect.start), _centre(effect.end or effect.start)
        if (effect.end and not (start and end)) or self._layer.childElementCount > _MOST_AT_ONCE:
            return
        element = js.document.createElement("div")
        element.className, element.innerHTML = effect.look, str(effect.content)
        way = f"--x:{start[0]}px;--y:{start[1]}px;" if start else ""
        way += f"--to-x:{end[0]}px;--to-y:{end[1]}px;" if end else ""
        element.style.cssText = f"{way}--delay:{effect.delay}s;--lane:{effect.lane}"
        self._layer.append(element)
        js.setTimeout(element.remove.bind(element), 1000 * (effect.delay + _LIFE_SECONDS))


def _centre(name: str) -> tuple[int, int] | None:
    element = js.document.getElementById(name) if name else None
    box = element.getBoundingClientRect() if element else None
    if not (box and box.width):
        return None
    return round(box.left + box.width / 2), round(box.top + box.height / 2)
