"""The sheet that shares a chronicle as a picture, as text or as a file."""

from functools import partial

from game.chronicle.record import Chronicle, write_chronicle
from game.ui.chronicle.files import export_text
from game.ui.chronicle.poster import poster
from game.ui.chronicle.retelling import Retelling, headline
from game.ui.chronicle.text import DIALECTS, as_text
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, tag
from game.ui.core.pen import Pen
from game.ui.core.ports.sharing import Png
from game.ui.core.shell import Shell

_FIELD = "by-hand"


def open_sharing(shell: Shell, chronicle: Chronicle) -> None:
    shell.open(_Sharing(shell, chronicle).sheet)


def export(shell: Shell, name: str, text: str) -> None:
    shell.device.download(f"darkness-{name}.json", text)


def _show_to_copy(shell: Shell, text: str) -> None:
    def sheet(pen: Pen) -> Sheet:
        body = html(
            '<p>{why}</p><textarea id="{id}" class="by-hand" readonly aria-label="{label}">'
            "\n{text}</textarea>",
            why=pen.say("share.text.clipboard"),
            id=_FIELD,
            label=pen.text("share.text"),
            text=text,
        )
        return Sheet(pen.say("share.text"), body)

    shell.open(sheet, focus=_FIELD)
    shell.device.sharing.select(_FIELD)


class _Sharing:
    """The picture is painted beforehand, because Safari shares only during the tap itself."""

    def __init__(self, shell: Shell, chronicle: Chronicle) -> None:
        device, outcome = shell.device, chronicle.outcome
        self._shell = shell
        date = device.sharing.date(outcome.ended_at, shell.language.code)
        self._telling = Retelling(Pen(shell.language), chronicle, date)
        self._name = f"chronicle-{outcome.id[:6]}"
        self._png: Png | None = None
        self._status = "share.painting"
        lay_out = partial(poster, self._telling, device.site_url())
        device.sharing.paint(f"darkness-{self._name}.png", lay_out, self._painted)

    def sheet(self, pen: Pen) -> Sheet:
        copies = (
            pen.button(f"copy-{name}", pen.say(f"share.{name}"), partial(self._copy, name))
            for name in DIALECTS
        )
        status = self._status and pen.say(self._status)
        return Sheet(
            pen.say("share.title"),
            self._preview(pen),
            html('<p id="share-status" class="caption" role="status">{words}</p>', words=status),
            self._picture_buttons(pen),
            box("row", *copies),
            pen.button(
                "export-one", pen.say("share.file"), self._export, "link", picture=Icon.DOWNLOAD
            ),
        )

    def _preview(self, pen: Pen) -> Html:
        alt = pen.text("share.alt", headline=headline(pen, self._telling.outcome))
        template = '<img id="poster" src="{url}" alt="{alt}">'
        image = html(template, url=self._png.url, alt=alt) if self._png else NOTHING
        return tag("div", image, classes="easel")

    def _picture_buttons(self, pen: Pen) -> Html:
        png = self._png
        save = partial(self._save, png, "share.by_hand") if png else None
        if not (png and png.shareable):
            words = pen.say("share.save")
            return pen.button("save-picture", words, save, "button gold", picture=Icon.DOWNLOAD)
        send = partial(png.share, partial(self._save, png, "share.refused"))
        return box(
            "row",
            pen.button(
                "share-picture", pen.say("share.send"), send, "button gold", picture=Icon.SHARE
            ),
            pen.tool("save-picture", Icon.DOWNLOAD, pen.text("share.save"), save),
        )

    def _painted(self, png: Png | None) -> None:
        self._png, self._status = png, "" if png else "share.unpainted"

    def _save(self, png: Png, status: str) -> None:
        self._status = status
        png.save()

    def _copy(self, dialect: str) -> None:
        text = as_text(self._telling, DIALECTS[dialect])

        def report(copied: bool) -> None:
            if copied:
                self._status = f"share.copied.{dialect}"
            else:
                _show_to_copy(self._shell, text)

        self._shell.device.copy(text, report)

    def _export(self) -> None:
        export(self._shell, self._name, export_text([write_chronicle(self._telling.chronicle)]))
