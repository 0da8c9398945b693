"""The page of past chronicles, evening by evening."""

from functools import partial
from itertools import islice

from game.chronicle.record import GameResult
from game.chronicle.tally import evenings, same_evening
from game.session.storage.document_store import Unreadable
from game.ui.chronicle import files, retelling
from game.ui.chronicle.sharing import export
from game.ui.chronicle.tally_table import tally_table
from game.ui.chronicle.view import scrolling_body, section, unsaved_warning
from game.ui.core.address import CHRONICLES
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, join, tag
from game.ui.core.pen import Pen
from game.ui.core.ports.deck_tools import Failure, FailureCause, File
from game.ui.core.shell import Page, Shell
from game.ui.widgets.common_buttons import home_bar
from game.ui.widgets.confirm import confirm, delete_button
from game.ui.widgets.layout import caption, file_input, unreadable_row
from game.ui.widgets.people import portrait

_FILE, _ACCEPTED = "import-file", ".json,application/json"
_EVENINGS_AT_A_TIME = 10


class ChronicleListPage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._archive = shell, shell.chronicles
        self._shown = _EVENINGS_AT_A_TIME
        shell.device.deck_tools.on_file(_FILE, files.MAX_FILE_MB * 1_000_000, self._import)

    def draw(self, pen: Pen) -> Screen:
        shell, archive = self._shell, self._archive
        outcomes = list(archive.outcomes())
        latest = list(islice(evenings(outcomes, archive.ledger.breaks), self._shown + 1))
        parts = [self._unreadable(pen, *item) for item in archive.documents.unreadable().items()]
        parts += (self._evening(pen, games) for games in latest[: self._shown])
        if latest[self._shown :]:
            parts.append(pen.button("earlier", pen.say("archive.earlier"), self._show_earlier))
        title = pen.text("home.chronicles")
        body = scrolling_body(title, box("chronicle", *parts), self._total(pen, outcomes))
        footer = tag("footer", self._tools(pen, outcomes))
        return Screen("chronicles", box("annals", home_bar(pen, shell, title), body, footer))

    def _evening(self, pen: Pen, games: list[GameResult]) -> Html:
        device, latest = self._shell.device, games[0].ended_at
        now = device.date()
        tonight = latest <= now and same_evening(latest, now + 1, self._archive.ledger.breaks)
        day = device.sharing.date(games[-1].ended_at, pen.language.code)
        afresh = partial(confirm, self._shell, "tally.reset", partial(self._start_afresh, now))
        return section(
            "evening",
            pen.text("tally.title") if tonight else day,
            tally_table(pen, games, self._shell.settings.name),
            pen.button("new-tally", pen.say("tally.new"), afresh, "link") if tonight else NOTHING,
            *(self._game(pen, outcome) for outcome in games),
        )

    def _game(self, pen: Pen, outcome: GameResult) -> Html:
        shell, culprits = self._shell, outcome.culprits
        date = shell.device.sharing.date(outcome.ended_at, pen.language.code)

        face = portrait(culprits[0].avatar if culprits else 0, overlord=not culprits)
        details = tag("small", pen.say(f"rules.{outcome.rules}"), f" · {date}")
        words = join((face, tag("span", retelling.headline(pen, outcome), details)))
        read = partial(shell.go, f"{CHRONICLES}/{outcome.id}")
        button = pen.button(f"read-{outcome.id}", words, read, "button volume")
        row = box("row", button, self._delete(pen, outcome.id))
        return join((row, unsaved_warning(pen, self._archive, outcome.id)))

    def _unreadable(self, pen: Pen, name: str, why: Unreadable) -> Html:
        def copy() -> None:
            export(self._shell, f"chronicle-{name}", self._archive.documents.read(name) or "")

        words = pen.say("archive.newer" if why.newer else "archive.damaged", detail=why.detail)
        return unreadable_row(pen, name, words, copy, self._delete(pen, name))

    def _delete(self, pen: Pen, name: str) -> Html:
        delete = partial(self._archive.delete, name)
        return delete_button(pen, self._shell, name, "archive.delete", delete)

    def _total(self, pen: Pen, outcomes: list[GameResult]) -> Html:
        if not outcomes:
            return box("annals-empty", icon(Icon.CHRONICLE), tag("p", pen.say("archive.empty")))
        kept = sum(not self._archive.documents.unsaved(outcome.id) for outcome in outcomes)
        delete_all = partial(self._archive.delete, *(outcome.id for outcome in outcomes))
        ask = partial(confirm, self._shell, "archive.burn", delete_all)
        button = pen.button(
            "delete-all", pen.say("archive.burn.yes"), ask, "link", picture=Icon.DELETE
        )
        return join((caption(pen.say("archive.room", count=kept)), button))

    def _tools(self, pen: Pen, outcomes: list[GameResult]) -> Html:
        everything = partial(self._export, outcomes) if outcomes else None
        return box(
            "row",
            pen.button("export-all", pen.say("archive.export"), everything, picture=Icon.DOWNLOAD),
            file_input(_FILE, "button", Icon.UPLOAD, pen.say("archive.import"), _ACCEPTED),
        )

    def _show_earlier(self) -> None:
        self._shown += _EVENINGS_AT_A_TIME

    def _start_afresh(self, now: int) -> None:
        self._archive.add_breaks(now)
        self._shell.notify(Notice("tally.started"))

    def _export(self, outcomes: list[GameResult]) -> None:
        keys = (self._archive.documents.key(outcome.id) for outcome in outcomes)
        texts = self._shell.store.read_all(keys).values()
        export(self._shell, "chronicles", files.export_text(texts, self._archive.ledger.breaks))

    def _import(self, file: File | Failure) -> None:
        if isinstance(file, File):
            files.import_file(self._archive, file.content, self._tell)
        else:
            key = "large" if file.cause is FailureCause.TOO_BIG else "unread"
            self._tell([Notice(f"chronicles.file.{key}", {"limit": files.MAX_FILE_MB})])

    def _tell(self, news: list[Notice]) -> None:
        pen = Pen(self._shell.language)
        report = " ".join(pen.text(notice.key, **notice.values) for notice in news)
        self._shell.clear_notices()
        self._shell.notify(Notice("chronicles.report", {"report": report}))
