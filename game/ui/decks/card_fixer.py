"""The sheet that rewords or drops one card of an import."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.decks.corrections import Choices
from game.decks.custom import in_every_language
from game.decks.limits import MAX_TEXT, MAX_TITLE
from game.decks.text import tidy
from game.model.cards import CardType, Excuse
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.decks.drafting import length_fault
from game.ui.decks.gallery import type_buttons
from game.ui.widgets.cards import excuse_card

_LIMITS = {"title": MAX_TITLE, "text": MAX_TEXT}


class CardFixer:
    def __init__(
        self, shell: Shell, card: Excuse, key: str, apply: Callable[[Choices], object]
    ) -> None:
        self._shell, self._card, self._key, self._apply = shell, card, key, apply
        title, text = shell.language.of(card.title), shell.language.of(card.text)
        self._start = {"title": title, "text": text, "type": str(card.type)}
        self._words = dict(self._start)

    def sheet(self, pen: Pen) -> Sheet:
        kind = CardType(self._words["type"])
        title, text = (in_every_language(self._words[part][:MAX_TEXT]) for part in _LIMITS)
        shown = replace(self._card, type=kind, title=title, text=text)
        drop = partial(self._finish, Choices(dropped=(self._key,)))
        buttons = (
            pen.button("fix-drop", pen.say("decks.fix.drop"), drop, picture=Icon.DELETE),
            pen.button("fix-save", pen.say("decks.save"), self._save, "button gold"),
        )
        return Sheet(
            pen.say("decks.card.edit"),
            box(
                "card-fixer",
                excuse_card(pen, shown),
                box("fixed-words", self._field(pen, "title"), self._field(pen, "text")),
                type_buttons(pen, "fix", kind, partial(self._write, "type")),
                box("row", *buttons),
            ),
        )

    def _field(self, pen: Pen, part: str) -> Html:
        control, words, fault = f"fix-{part}", self._words[part], self._fault(pen, part)
        field = TextField(partial(self._write, part), self._save, live=True)
        label = pen.text(f"decks.card.{part}")
        entry = (
            pen.field(control, words, label, field, fault)
            if part == "title"
            else pen.area(control, words, label, field)
        )
        return box("labelled", entry, field_error(control, fault))

    def _fault(self, pen: Pen, part: str) -> str:
        if part == "title" and not tidy(self._words[part]):
            return pen.text("decks.card.no_title")
        return length_fault(pen, self._words[part], _LIMITS[part])

    def _write(self, part: str, words: str) -> None:
        self._words[part] = str(words)

    def _save(self) -> None:
        if faulty := [part for part in _LIMITS if self._fault(Pen(self._shell.language), part)]:
            self._shell.focus = f"fix-{faulty[0]}"
            return
        changed = {part: tidy(new) for part, new in self._words.items() if new != self._start[part]}
        if changed:
            # A type that was only guessed would follow the new title.
            changed["type"] = self._words["type"]
        self._finish(Choices(edits={(self._key, part): new for part, new in changed.items()}))

    def _finish(self, choices: Choices) -> None:
        self._shell.close()
        if choices.text:
            self._apply(choices)
