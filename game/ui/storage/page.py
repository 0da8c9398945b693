"""The screen that lists all that the device has stored."""

from functools import partial
from typing import Any

from game.session.storage.document_store import DocumentStore
from game.ui.core.address import HOME, Address
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.storage.backing_up import BackupTools
from game.ui.storage.inventory import describe, document_stores, remove, size_in_words
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, titled_screen, two_lines, warning

_AT_FIRST, _AT_A_TIME = 5, 50


def page_at(shell: Shell, address: Address) -> Page | None:
    return StoragePage(shell)


class StoragePage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._backup = BackupTools(shell)
        self._shown = {documents.kind: _AT_FIRST for documents in document_stores(shell)}
        self._chosen: dict[str, set[str]] = {kind: set() for kind in self._shown}

    def draw(self, pen: Pen) -> Screen:
        shell, store = self._shell, self._shell.store
        keys = [key for kind in self._shown for key in store.entries(kind)]
        total = pen.say("storage.total", size=size_in_words(pen, store.size(keys)))
        sections = [self._section(pen, documents) for documents in document_stores(shell)]
        count = sum(map(len, self._chosen.values()))
        counts = ((kind, len(names)) for kind, names in self._chosen.items() if names)
        what = pen.listing([pen.text(f"storage.count.{kind}", count=n) for kind, n in counts])
        ask = partial(confirm, shell, "storage.delete", self._delete_chosen, name=what)
        words = pen.say("storage.delete_ticked", count=count)
        return titled_screen(
            pen,
            "storage",
            pen.say("storage.title"),
            partial(shell.go, HOME),
            html("<p>{words}</p>", words=total if keys else pen.say("storage.nothing")),
            aside(pen.say("storage.advice")),
            self._backup.draw(pen, empty=not keys),
            *sections,
            footer=pen.button("delete-chosen", words, ask, "button red", picture=Icon.DELETE)
            if count
            else NOTHING,
        )

    def _section(self, pen: Pen, documents: DocumentStore[Any]) -> Html:
        kind, names = documents.kind, documents.names()
        chosen, shown = self._chosen[kind], self._shown[kind]
        chosen.intersection_update(names)
        if not names:
            return NOTHING
        everything = len(chosen) == len(names)
        more = pen.say("storage.more", count=min(_AT_A_TIME, len(names) - shown))
        return html(
            '<section><div class="stored-heading"><h2>{title}</h2>{choose}</div>{rows}{more}'
            "</section>",
            title=pen.say(f"storage.kind.{kind}", number=len(names)),
            choose=pen.button(
                f"choose-all-{kind}",
                pen.say("storage.choose_none" if everything else "storage.choose_all"),
                chosen.clear if everything else partial(chosen.update, names),
                "link",
            ),
            rows=join(self._row(pen, documents, name) for name in names[:shown]),
            more=pen.button(f"more-{kind}", more, partial(self._show_more, kind), "link")
            if names[shown:]
            else NOTHING,
        )

    def _row(self, pen: Pen, documents: DocumentStore[Any], name: str) -> Html:
        shell, chosen, entry = self._shell, self._chosen[documents.kind], documents.entry(name)
        about = describe(pen, name, documents.summary(name))
        date = shell.device.sharing.date(entry.saved_at if entry else 0, pen.language.code)
        size = size_in_words(pen, documents.store.size([documents.key(name)]))
        facts = html(
            "{progress}<br>{date}",
            progress=" · ".join(filter(None, (about.progress, size))),
            date=date,
        )
        choose = pen.button(
            f"choose-{documents.kind}-{name}",
            join((icon(Icon.DONE), box("stored-words", two_lines(isolated(about.title), facts)))),
            partial(chosen.symmetric_difference_update, {name}),
            "stored",
            pressed=name in chosen,
        )
        opener = pen.button(
            f"open-{documents.kind}-{name}",
            pen.say("storage.open"),
            partial(shell.go, about.place) if about.place else None,
            "button snug",
            label=pen.text("storage.open.named", name=about.title),
        )
        unsaved = warning(pen.say("storage.unsaved")) if documents.unsaved(name) else NOTHING
        return join((box("row", choose, opener), unsaved))

    def _show_more(self, kind: str) -> None:
        self._shown[kind] += _AT_A_TIME

    def _delete_chosen(self) -> None:
        for documents in document_stores(self._shell):
            if names := [
                name for name in documents.names() if name in self._chosen[documents.kind]
            ]:
                remove(self._shell, documents, names)
