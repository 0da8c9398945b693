"""The three ways to bring a deck in: a file, an address, or pasted text."""

from collections.abc import Callable
from functools import partial

from game.decks.drafts import Reading
from game.decks.limits import MAX_BYTES, MAX_CARDS, MAX_FILE_BYTES, MAX_PICTURE_BYTES, MEGABYTE
from game.decks.reading import import_content, import_copied
from game.decks.steps import Steps
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html
from game.ui.core.pen import Pen, Tap, TextField
from game.ui.core.ports.deck_tools import Failure, FailureCause, File
from game.ui.core.shell import Page, Shell
from game.ui.decks.blank import blank_button
from game.ui.decks.importing import TOO_BIG, Import, from_address
from game.ui.decks.preview import PreviewPage
from game.ui.decks.wording import describe
from game.ui.widgets.layout import aside, described, file_input, group, titled_screen


class ImportPage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._address = shell.drafts.open("import:address", "")
        self._pasted = shell.drafts.open("import:pasted", "")
        self._copied = ("", "")  # the text that was last pasted, and its HTML
        shell.device.deck_tools.on_file("deck-file", MAX_FILE_BYTES, self._read_file)
        shell.device.deck_tools.on_paste("pasted", self._note_paste)

    def draw(self, pen: Pen) -> Screen:
        words = described(pen, "decks.import.file")
        schema = html(
            '<a href="deck.schema.json" target="_blank" rel="noopener">{name}</a>',
            name=pen.say("decks.import.schema"),
        )
        return titled_screen(
            pen,
            "deck-import",
            pen.say("decks.import"),
            partial(self._shell.go, self._shell.device.address().place.rpartition("/")[0]),
            file_input("deck-file", "drop", Icon.UPLOAD, words),
            self._by_address(pen),
            self._by_paste(pen),
            group(pen.say("decks.blank.ask"), blank_button(pen, self._shell)),
            aside(
                pen.say(
                    "decks.import.limits",
                    cards=MAX_CARDS,
                    megabytes=MAX_BYTES // MEGABYTE,
                    pictures=MAX_PICTURE_BYTES // MEGABYTE,
                    schema=schema,
                )
            ),
        )

    def _by_address(self, pen: Pen) -> Html:
        field = TextField(self._address.set, self._fetch, capitals=False)
        row = box(
            "row",
            pen.field("address", self._address.value, pen.text("decks.import.address"), field),
            pen.button("fetch", pen.say("decks.import.fetch"), self._fetch, "button snug"),
        )
        return group(pen.say("decks.import.wiki"), aside(pen.say("decks.import.wiki.about")), row)

    def _by_paste(self, pen: Pen) -> Html:
        field = TextField(self._pasted.set, self._read_pasted)
        return group(
            pen.say("decks.import.paste"),
            pen.area("pasted", self._pasted.value, pen.text("decks.import.pasted"), field),
            pen.button("read", pen.say("decks.import.read"), self._read_pasted),
        )

    def _fetch(self) -> None:
        if self._is_filled("address", self._address.value):
            self._preview(partial(from_address, self._address.value), self._address.discard)

    def _read_pasted(self) -> None:
        if self._is_filled("pasted", text := self._pasted.value):
            is_address = (
                text.lstrip().startswith(("https://", "http://")) and len(text.split()) == 1
            )
            # Once the text is edited, the HTML no longer says the same.
            markup = self._copied[1] if self._copied[0].split() == text.split() else ""
            read = (
                partial(from_address, text) if is_address else partial(import_copied, text, markup)
            )
            self._preview(read, self._pasted.discard)

    def _note_paste(self, text: str, markup: str) -> None:
        self._copied = (text, markup)

    def _is_filled(self, control: str, text: str) -> bool:
        if not (filled := bool(text.strip())):
            self._shell.notify(Notice(f"decks.import.no_{control}"))
            self._shell.focus = control
        return filled

    def _read_file(self, file: File | Failure) -> None:
        shell = self._shell
        if isinstance(file, File):
            self._preview(partial(import_content, file.content, file.name))
        elif file.cause is FailureCause.TOO_BIG:
            shell.notify(Notice("decks.said", {"words": describe(TOO_BIG, shell.language)}))
        else:
            shell.notify(Notice("decks.import.unreadable"))

    def _preview(self, begin: Callable[[], Steps[Reading]], on_kept: Tap | None = None) -> None:
        shell = self._shell
        shell.clear_notices()
        shell.arrive(
            PreviewPage(shell, Import(shell.device, begin), partial(shell.arrive, self), on_kept)
        )
        shell.focus = "main"
