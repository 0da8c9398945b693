"""The frame round every screen: the page, a sheet over it and a notice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, attributes, box, html, join, tag
from game.ui.core.pen import Pen, Tap
from game.ui.core.ports.staging import Music


@dataclass(frozen=True)
class Screen:
    name: str
    body: Html
    moves: int = 0
    music: Music | None = None


class Sheet:
    def __init__(self, title: Html, *parts: str) -> None:
        self.title, self.body = title, join(parts)


# Returns None once the sheet has nothing left to offer, which closes it.
SheetMaker = Callable[[Pen], Sheet | None]


@dataclass(frozen=True)
class Notice:
    """Held as a key, so that it changes language with everything else."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    lasting: bool = False  # stays until it is dismissed, rather than until the next tap
    undo: Tap | None = None  # its button's words are at `key.undo`
    of_the_page: bool = False  # it means nothing on the next one


def frame(screen: Screen, sheet: Html, notice: Html, footer: Html) -> Html:
    return html(
        '<main id="main" tabindex="-1" data-screen="{name}" data-moves="{moves}">{notice}'
        '<div id="page" class="page"{inert}>{body}</div>{footer}{sheet}</main>',
        name=screen.name,
        moves=screen.moves,
        inert=attributes({"inert": "" if sheet else None}),
        # The heading takes the focus when the control that had it has gone.
        body=Html(screen.body.replace("<h1>", '<h1 tabindex="-1">', 1)),
        sheet=sheet,
        notice=notice,
        footer=footer,
    )


def message_screen(name: str, title: Html, words: str, *parts: Html) -> Screen:
    """A screen that has one thing to say."""
    said = tag("p", words, role="status")
    return Screen(name, box("message", icon(Icon.OVERLORD), tag("h1", title), said, *parts))


def sheet_html(pen: Pen, sheet: Sheet, close: Tap) -> Html:
    pen.taps["backdrop"] = close
    return html(
        '<div id="backdrop" class="backdrop"></div>'
        '<section id="sheet" class="sheet" role="dialog" aria-modal="true" tabindex="-1"'
        ' aria-labelledby="sheet-title"><header><h2 id="sheet-title">{title}</h2>{close}</header>'
        '<div class="sheet-body" tabindex="0">{body}</div></section>',
        title=sheet.title,
        close=pen.tool("close-sheet", Icon.CLOSE, pen.text("close"), close),
        body=sheet.body,
    )


def notice_html(pen: Pen, notice: Notice | None, dismiss: Tap) -> Html:
    if notice is None:
        return NOTHING
    return html(
        '<div id="notice" class="notice" role="alert"><p>{words}</p>{undo}{close}</div>',
        words=pen.say(notice.key, **notice.values),
        undo=pen.button("notice-undo", pen.say(f"{notice.key}.undo"), notice.undo, "button snug")
        if notice.undo
        else NOTHING,
        close=pen.tool("close-notice", Icon.CLOSE, pen.text("close"), dismiss),
    )
