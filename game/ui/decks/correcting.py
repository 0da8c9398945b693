"""Puts an import's guess right: its warnings and their remedies, its blocks, and its cards."""

from dataclasses import replace
from functools import partial

from game.decks.corrections import AS_GUESSED, NO_COLUMN, ROLES, Choices
from game.decks.drafts import Column, Part, Reading
from game.decks.problems import Problem, Remedy, likeliest_first
from game.model.cards import Excuse
from game.ui.core.frame import Notice, Sheet
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.card_fixer import CardFixer
from game.ui.decks.gallery import Gallery
from game.ui.decks.importing import Import, explain
from game.ui.decks.wording import describe, part_name, remedy_words
from game.ui.widgets.layout import aside, group, two_lines

PROBLEMS_IN_SIGHT = 3
PARTS_IN_SIGHT = 4
MOST_IN_A_SHEET = 300


class Corrector:
    """`prefix` keeps the ids of its controls apart from those of another on the same page."""

    def __init__(self, shell: Shell, work: Import, prefix: str = "") -> None:
        self._shell, self._work, self._prefix = shell, work, prefix
        self._gallery = Gallery(shell)

    def draw(self, pen: Pen) -> Html:
        return join((self.problems(pen), self.blocks(pen), self.cards(pen)))

    def problems(self, pen: Pen) -> Html:
        if not (problems := self._problems()):
            return NOTHING
        show_all = partial(self._shell.open, self._all_problems)
        more = pen.button(f"{self._prefix}all-problems", pen.say("decks.all_problems"), show_all)
        return group(
            pen.say("decks.problems", count=len(problems)),
            self._listed(pen, problems[:PROBLEMS_IN_SIGHT], self._prefix),
            more if problems[PROBLEMS_IN_SIGHT:] else NOTHING,
            classes="problems",
        )

    def blocks(self, pen: Pen) -> Html:
        if not (reading := self._work.reading):
            return NOTHING
        parts, rows = reading.parts, []
        if len(parts) > 1 or any(len(part.columns) > 1 or not part.used for part in parts):
            rows = [self._part(pen, part, self._prefix) for part in parts[:PARTS_IN_SIGHT]]
        if parts[PARTS_IN_SIGHT:]:
            used = sum(part.used for part in parts)
            words = pen.say("decks.parts.all", used=used, total=len(parts))
            show_all = partial(self._shell.open, self._all_parts)
            rows.append(pen.button(f"{self._prefix}all-parts", words, show_all))
        if reading.choices != AS_GUESSED:
            undo = partial(self._choose, AS_GUESSED, undoable=True)
            rows.append(pen.button(f"{self._prefix}as-guessed", pen.say("decks.parts.reset"), undo))
        return group(pen.say("decks.parts"), *rows, classes="parts") if rows else NOTHING

    def cards(self, pen: Pen) -> Html:
        if not (reading := self._work.reading):
            return NOTHING
        cards = reading.deck.excuses
        if not reading.revise:  # several sources, joined
            return self._gallery.draw(pen, cards)
        hint = aside(pen.say("decks.fix.hint")) if cards else NOTHING
        return join((hint, self._gallery.draw(pen, cards, partial(self._fix, reading))))

    def _problems(self) -> list[Problem]:
        return likeliest_first(self._work.reading.problems) if self._work.reading else []

    def _all_problems(self, pen: Pen) -> Sheet | None:
        problems = self._problems()
        title = pen.say("decks.problems", count=len(problems))
        return (
            Sheet(title, box("problems", self._listed(pen, problems, "every-")))
            if problems
            else None
        )

    def _listed(self, pen: Pen, problems: list[Problem], prefix: str) -> Html:
        items, offered = [], set()
        for problem in problems:
            # Many rows may share one remedy, which is offered at the first.
            fresh = [one for one in problem.remedies if one.choices not in offered]
            offered |= {one.choices for one in fresh}
            buttons = [self._remedy(pen, one, prefix) for one in fresh]
            row = box("remedies", *buttons) if buttons else NOTHING
            items.append(tag("li", explain(pen, problem), row))
        return tag("ul", *items)

    def _remedy(self, pen: Pen, remedy: Remedy, prefix: str) -> Html:
        words = remedy_words(remedy, pen.language)
        apply = partial(self._add, Choices.parse(remedy.choices), undoable=True)
        return pen.button(f"{prefix}remedy-{_as_id(remedy.choices)}", words, apply, "button snug")

    def _all_parts(self, pen: Pen) -> Sheet:
        parts = self._work.reading.parts[:MOST_IN_A_SHEET] if self._work.reading else ()
        rows = (self._part(pen, part, "every-") for part in parts)
        return Sheet(pen.say("decks.parts"), box("parts", *rows))

    def _part(self, pen: Pen, part: Part, prefix: str) -> Html:
        name, control = _name(pen, part), f"{prefix}part-{part.key}"
        about = pen.say("decks.part.holds", count=part.count, sample=", ".join(part.sample))
        flip = partial(self._add, Choices({part.key: not part.used}))
        words = two_lines(isolated(name), about)
        switch = pen.button(control, words, flip, "switch", pressed=part.used)
        if len(part.columns) < 2:
            return box("part", switch)
        choose = partial(self._shell.open, partial(self._columns, part.key))
        label = pen.text("decks.columns.of", name=name)
        columns = pen.button(
            f"{control}-columns", pen.say("decks.columns"), choose, "button snug", label=label
        )
        return box("part", switch, columns)

    def _columns(self, key: str, pen: Pen) -> Sheet | None:
        parts = self._work.reading.parts if self._work.reading else ()
        if not (part := next((part for part in parts if part.key == key), None)):
            return None
        groups = []
        for role in ROLES:
            labels = {column.key: _column(pen, column) for column in part.columns}
            if role != "title":
                labels[NO_COLUMN] = pen.say("decks.columns.none")
            chosen = part.roles.get(role, NO_COLUMN)
            options = pen.options(role, labels, chosen, partial(self._give_role, part, role))
            groups.append(
                html(
                    '<div role="group" aria-labelledby="role-{role}"><h3 id="role-{role}">{title}'
                    '</h3><div class="columns">{options}</div></div>',
                    role=role,
                    title=pen.say(f"decks.columns.{role}"),
                    options=options,
                )
            )
        holds = pen.say("decks.part.holds", count=part.count, sample=", ".join(part.sample))
        done = pen.button(
            "columns-done", pen.say("decks.columns.done"), self._shell.close, "button gold"
        )
        title = pen.say("decks.columns.of", name=_name(pen, part))
        return Sheet(title, box("roles", *groups, aside(holds, role="status"), done))

    def _give_role(self, part: Part, role: str, column: str) -> None:
        """A column has one role, so the two trade places if it had another."""
        roles = {role: column}
        for other in (
            other for other, key in part.roles.items() if key == column and other != role
        ):
            roles[other] = part.roles.get(role, NO_COLUMN) if other != "type" else NO_COLUMN
        if roles.get("title") == NO_COLUMN:
            roles["title"] = next(one.key for one in part.columns if one.key != column)
        columns = {(part.key, role): key for role, key in roles.items()}
        self._add(Choices({} if part.used else {part.key: True}, columns))

    def _fix(self, reading: Reading, card: Excuse) -> None:
        key = reading.card_keys[reading.deck.excuses.index(card)]
        self._shell.open(CardFixer(self._shell, card, key, partial(self._add, undoable=True)).sheet)

    def _add(self, more: Choices, *, undoable: bool = False) -> None:
        if reading := self._work.reading:
            self._choose(reading.choices | more, undoable=undoable)

    def _choose(self, choices: Choices, *, undoable: bool = False) -> None:
        shell, before = self._shell, self._work.reading
        shell.notices = [notice for notice in shell.notices if notice.key != _DONE.key]
        if refusal := self._work.choose(choices):
            shell.notify(Notice("decks.said", {"words": describe(refusal, shell.language)}))
        elif undoable and before:
            shell.notify(replace(_DONE, undo=partial(self._choose, before.choices)))


_DONE = Notice("decks.corrected", of_the_page=True)


def _name(pen: Pen, part: Part) -> str:
    shape = pen.text(f"deck_part.{part.shape}")
    name = part_name(part.name, pen.language)
    return pen.text("deck_part.named", shape=shape, name=name) if name else shape


def _column(pen: Pen, column: Column) -> Html:
    label = isolated(column.label) if column.label else pen.say("decks.column", number=column.key)
    return two_lines(label, isolated(column.sample))


def _as_id(choices: str) -> str:
    return "".join(sign if sign.isalnum() else "-" for sign in choices)
