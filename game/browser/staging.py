"""Effects over the page. They lie outside #app, so that no draw touches them."""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import starmap
from typing import TYPE_CHECKING, Any

import js

from game.ui.core.markup import html
from game.ui.core.ports.staging import Effect, Music

if TYPE_CHECKING:
    from game.browser.music import MusicPlayer

_LIFE_SECONDS = 2.6  # no animation in effects.css is longer
_MOST_GROUPS = 20
_Point = tuple[int, int]


class BrowserStaging:
    def __init__(self, after_paint: Callable[[Callable[[], None]], None]) -> None:
        self._after_paint = after_paint
        self._waiting: list[Effect] = []

    @cached_property
    def _layer(self) -> Any:
        return js.document.getElementById("effects")

    @cached_property
    def _player(self) -> "MusicPlayer":
        from game.browser.music import MusicPlayer

        return MusicPlayer()

    def show(self, effect: Effect) -> None:
        if not self._waiting:
            self._after_paint(self._add_waiting)
        self._waiting.append(effect)

    def play_music(self, music: Music | None) -> None:
        self._after_paint(lambda: self._player.play(music))

    def _add_waiting(self) -> None:
        """All are measured and then added together, so that the page is laid out once."""
        effects, self._waiting = self._waiting, []
        if js.document.hidden or self._layer.childElementCount > _MOST_GROUPS:
            return
        centre = cache(_centre)
        ways = ((it, centre(it.start), centre(it.end)) for it in effects)
        group = js.document.createElement("div")
        group.innerHTML = "".join(starmap(_placed, ways))
        self._layer.append(group)
        life = _LIFE_SECONDS + max(effect.delay for effect in effects)
        js.setTimeout(group.remove.bind(group), 1000 * life)


def _placed(effect: Effect, start: _Point | None, end: _Point | None) -> str:
    if effect.end and not (start and end):
        return ""
    style = f"--delay:{effect.delay}s;--lane:{effect.lane}"
    style += f";--x:{start[0]}px;--y:{start[1]}px" if start else ""
    style += f";--to-x:{end[0]}px;--to-y:{end[1]}px" if end else ""
    template = '<div class="effect {look}" style="{style}">{content}</div>'
    return html(template, look=effect.look, style=style, content=effect.content)


def _centre(name: str) -> _Point | None:
    element = js.document.getElementById(name) if name else None
    box = element.getBoundingClientRect() if element else None
    if not (box and box.width):
        return None
    return round(box.left + box.width / 2), round(box.top + box.height / 2)
