"""The storage screen's way to make a backup, and to restore one."""

import time
from contextlib import suppress
from dataclasses import fields

from game.chronicle.archive import LEDGER, read_ledger
from game.chronicle.career import CAREER, merged
from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.storage.backup import MAX_FILE_MB, NotABackup, Restoration, write_backup
from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.core.ports.deck_tools import Failure, FailureCause, File
from game.ui.core.settings import SETTINGS, Settings, read_settings
from game.ui.core.shell import Shell
from game.ui.widgets.layout import file_input

_FILE = "restore-file"
_MAX_BYTES = MAX_FILE_MB * 1_000_000
_FATES = ("added", "known", "damaged", "missing", "full", "blocked")


class BackupTools:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._restoration: Restoration | None = None
        self._report: list[Notice] = []
        shell.device.deck_tools.on_file(_FILE, _MAX_BYTES, self._restore)

    def draw(self, pen: Pen, *, empty: bool) -> Html:
        if work := self._restoration:
            words = pen.text("backup.restoring", percent=100 * work.read // max(1, work.total))
        else:
            words = " ".join(pen.text(notice.key, **notice.values) for notice in self._report)
        look, make = "button" if empty else "button gold", pen.say("backup.make")
        tools = box(
            "row deck-tools",
            pen.button("back-up", make, self._back_up, look, picture=Icon.DOWNLOAD),
            file_input(_FILE, "button", Icon.UPLOAD, pen.say("backup.restore")),
        )
        status = html('<p id="backup-status" role="status">{words}</p>', words=words)
        return join((tools, status))

    def _back_up(self) -> None:
        shell = self._shell
        extras = {
            key: text for key in (SETTINGS, LEDGER, CAREER) if (text := shell.store.local.read(key))
        }
        self._report = [Notice("backup.making")]

        def download(lines: list[str], unread: int) -> None:
            day = time.strftime("%Y-%m-%d", time.localtime(shell.device.date() / 1000))
            shell.device.download(name := f"darkness-backup-{day}.jsonl", *lines)
            self._report = [Notice("backup.made", {"name": name})]
            if unread:
                self._report.append(Notice("backup.unread", {"count": unread}))
            if sum(map(len, lines)) > _MAX_BYTES:
                self._report.append(Notice("backup.too_big", {"limit": MAX_FILE_MB}))

        write_backup(shell.store, extras, download)
        shell.store.redraw_when_settled()

    def _restore(self, file: File | Failure) -> None:
        if isinstance(file, Failure):
            key = (
                "backup.too_big" if file.cause is FailureCause.TOO_BIG else "chronicles.file.unread"
            )
            self._report = [Notice(key, {"limit": MAX_FILE_MB})]
            return
        try:
            self._restoration = work = Restoration(self._shell.store, file.content)
        except (NotABackup, TooNew) as error:
            key = "chronicles.file.newer" if isinstance(error, TooNew) else "backup.other"
            self._report = [Notice(key)]
            return
        work.run(lambda: self._finish(work))

    def _finish(self, work: Restoration) -> None:
        self._restoration = None
        counts = ((fate, work.fates[fate]) for fate in _FATES)
        self._report = [Notice(f"backup.{fate}", {"count": n}) for fate, n in counts if n]
        self._report = self._report or [Notice("backup.empty")]
        with suppress(KeyError, Malformed, TooNew):
            self._shell.chronicles.add_breaks(*read_ledger(work.extras[LEDGER]).breaks)
        with suppress(KeyError, Malformed, TooNew):
            career = self._shell.career
            career.keep(merged(career.value, career.read(work.extras[CAREER])))
        with suppress(KeyError, Malformed, TooNew):
            self._fill_settings(read_settings(work.extras[SETTINGS]))

    def _fill_settings(self, saved: Settings) -> None:
        """What has been chosen on this device stays."""
        here = self._shell.settings
        unset = (f.name for f in fields(Settings) if getattr(here, f.name) == f.default)
        self._shell.remember(**{name: getattr(saved, name) for name in unset})
