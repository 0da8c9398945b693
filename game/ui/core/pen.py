"""What screens are written with: it translates, and remembers what each control does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar
from unicodedata import bidirectional

from game.model.cards import Text
from game.ui.core.icons import icon
from game.ui.core.languages import Language
from game.ui.core.markup import NOTHING, Html, attributes, escape, html, isolated, join, tag

T = TypeVar("T")
Tap = Callable[[], object]
_UNCHECKED = attributes({"spellcheck": False})
_INNER_QUOTES = str.maketrans("«»“”", "“”\u2018\u2019")


@dataclass(frozen=True)
class TextField:
    on_type: Callable[[str], object]
    on_enter: Tap
    capitals: bool = True  # as for a name
    live: bool = False  # the page is drawn again at every letter


@dataclass
class Region:
    """A part of the page, with no controls, that is kept up to date without a redraw."""

    render: Callable[[], Html]
    shown: Html


class Pen:
    """A control's id names its meaning, so a redraw keeps focus and never repurposes a button."""

    def __init__(
        self,
        language: Language,
        picture: Callable[[str], str | None] = lambda _: None,
        *,
        live: bool = True,
        regions: dict[str, Region] | None = None,
    ) -> None:
        self.language = language
        self.picture = picture  # the image that a card refers to, once it is at hand
        self.live = live  # false for a page that lies under a sheet
        self.paused = False  # true while no move could be made, whatever the rules say
        self.taps: dict[str, Tap] = {}
        self.steppers: set[str] = set()
        self.quiet: set[str] = set()  # controls that change nothing outside the regions
        self.fields: dict[str, TextField] = {}
        self.regions = {} if regions is None else regions

    def text(self, key: str, /, **values: object) -> str:
        """A sentence as plain text, for attributes and screen readers."""
        return self.language.pattern(key, values.get("count")).format_map(values)

    def say(self, key: str, /, **values: object) -> Html:
        safe = {k: isolated(v) if type(v) is str else escape(v) for k, v in values.items()}
        return Html(escape(self.language.pattern(key, values.get("count"))).format_map(safe))

    def quotable(self, text: Text) -> str:
        """For words that are shown in quotes, and may hold quotes of their own."""
        return self.language.of(text).translate(_INNER_QUOTES)

    def listing(self, names: Sequence[str]) -> str:
        # Right-to-left names side by side would trade places, so each is fenced off.
        names = [f"\u2068{name}\u2069" if _right_to_left(name) else name for name in names]
        if len(names) < 2:
            return "".join(names)
        return self.text("list.and", first=", ".join(names[:-1]), last=names[-1])

    def button(
        self,
        control: str,
        content: str,
        on_tap: Tap | None,
        look: str = "button",
        *,
        picture: str | None = None,
        play: bool = False,
        label: str | None = None,
        pressed: bool | None = None,
        react: str | None = None,
        voice: bool = False,
    ) -> Html:
        """With no `on_tap` it is disabled. `play` marks a control that moves the game onward."""
        if react:
            self.quiet.add(self.stepper(control))
        on_tap = None if play and self.paused else on_tap
        if on_tap:
            self.taps[control] = on_tap
        return button_html(
            control,
            content,
            look,
            picture=picture,
            enabled=bool(on_tap),
            play=play and self.live,
            label=label,
            pressed=pressed,
            react=react,
            voice=voice,
        )

    def region(self, name: str, render: Callable[[], Html], look: str) -> Html:
        region = self.regions[name] = Region(render, render())
        template = '<div id="{name}" class="{look}">{shown}</div>'
        return html(template, name=name, look=look, shown=region.shown)

    def stepper(self, control: str) -> str:
        """Marks a control that people tap several times in a hurry, and mean every tap."""
        self.steppers.add(control)
        return control

    def tool(
        self, control: str, picture: str, label: str, on_tap: Tap | None, *, play: bool = False
    ) -> Html:
        """A square button that shows only a picture."""
        return self.button(control, icon(picture), on_tap, "tool", label=label, play=play)

    def option(self, control: str, content: str, on_tap: Tap, *, chosen: bool) -> Html:
        return self.button(control, content, on_tap, "option", pressed=chosen)

    def options(
        self, prefix: str, labels: Mapping[T, str], chosen: T | None, choose: Callable[[T], object]
    ) -> Html:
        """An option for each value, whose id is `PREFIX-VALUE`."""
        return join(
            self.option(f"{prefix}-{value}", label, partial(choose, value), chosen=value == chosen)
            for value, label in labels.items()
        )

    def field(
        self, control: str, value: str, label: str, field: TextField, error: str = ""
    ) -> Html:
        self.fields[control] = field
        return html(
            '<input id="{control}" type="text" dir="auto" value="{value}" aria-label="{label}"'
            ' placeholder="{label}" autocomplete="off" autocapitalize="{capitals}"'
            ' spellcheck="false" enterkeyhint="next"{invalid}>',
            control=control,
            value=value,
            capitals="words" if field.capitals else "none",
            label=label,
            invalid=attributes({"aria-invalid": True, "aria-describedby": f"{control}-error"})
            if error
            else NOTHING,
        )

    def area(
        self, control: str, value: str, label: str, field: TextField, extras: Html = _UNCHECKED
    ) -> Html:
        """A field of several lines."""
        self.fields[control] = field
        return html(
            '<textarea id="{control}" dir="auto" aria-label="{label}" placeholder="{label}"'
            "{extras}>\n{value}</textarea>",  # browsers drop one leading line end
            control=control,
            extras=extras,
            value=value,
            label=label,
        )


# Most buttons are as they were at the last draw. Typed, since `Html` is equal to the same text.
@lru_cache(maxsize=256, typed=True)
def button_html(
    control: str,
    content: str,
    look: str,
    *,
    enabled: bool,
    picture: str | None = None,
    play: bool = False,
    label: str | None = None,
    pressed: bool | None = None,
    react: str | None = None,
    voice: bool = False,
) -> Html:
    extras = attributes(
        {
            "disabled": None if enabled else "",
            "data-play": "" if play and enabled else None,
            "data-react": react,
            "data-voice": "" if voice and enabled else None,
            "aria-label": label,
            "aria-pressed": pressed,
        }
    )
    if picture:
        content = join((icon(picture), tag("span", content)))
    elif "<bdi>" in content and not content.startswith(("<span", "<svg", "<b>", "<small")):
        content = tag("span", content)  # or flex would scatter it
    return html(
        '<button type="button" id="{control}" class="{look}"{extras}>{content}</button>',
        control=control,
        look=look,
        extras=extras,
        content=content,
    )


def _right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)


def field_error(control: str, error: str) -> Html:
    template = '<p id="{control}-error" class="error" role="alert">{error}</p>'
    return html(template, control=control, error=error) if error else NOTHING
