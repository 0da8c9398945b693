"""The chronicle as Markdown or as wikitext, in which no player's words can become markup."""

import re
from collections.abc import Iterator, Sequence
from typing import Protocol

from game.chronicle.record import Deed
from game.ui.chronicle.awards import awards
from game.ui.chronicle.retelling import Retelling, fate, headline, note, ranked, victory


class Dialect(Protocol):
    """Every method but `escape` takes text that is already escaped."""

    def escape(self, text: str) -> str: ...

    def heading(self, level: int, text: str) -> str: ...

    def bold(self, text: str) -> str: ...

    def italic(self, text: str) -> str: ...

    def table(self, rows: Sequence[Sequence[str]]) -> str: ...


class Markdown:
    # GitHub links addresses, @names, #1 and :emoji: even after a backslash, but not inside code.
    _WORD = re.compile(r"([\w.:/@#%+=?&~-]+)")
    _LINKED = re.compile(r"//|:/|[^.]\.[^\W\d]{2}|\d\.\d+\.\d|@|#\w|(?i:www\.)|:[\w+-]+:")
    _SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&$^{}@]|^[-+=]|:(?=\S)|=(?==)")
    _NUMBERED = re.compile(r"^(\d+)([.)])")

    def escape(self, text: str) -> str:
        parts = self._WORD.split(text)
        runs = [""]  # plain text and code by turns
        for at, part in enumerate(parts):
            if at % 2 and self._LINKED.search(part):
                word = part.rstrip(".?")
                runs += [f"`{word}`", part[len(word) :]]
            else:
                runs[-1] += part
        runs[::2] = (self._SPECIAL.sub(r"\\\g<0>", run) for run in runs[::2])
        return self._NUMBERED.sub(r"\1\\\2", "".join(runs))

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {text}"

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def italic(self, text: str) -> str:
        return f"*{text}*"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        head, *body = rows
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


class Wikitext:
    # As entities, which is how MediaWiki itself makes text safe. ISBN, RFC and PMID link by magic.
    _SPECIAL = re.compile(
        r"[&<>\[\]{}|~=_＿]|^[*#:;!+-]|:(?=\S)|!(?=!)|(?<!\w)'|'(?!\w)|(?:ISBN|RFC|PMID)(?=\s)"
    )

    def escape(self, text: str) -> str:
        return self._SPECIAL.sub(lambda found: f"&#{ord(found[0][0])};{found[0][1:]}", text)

    def heading(self, level: int, text: str) -> str:
        marks = "=" * (level + 1)  # the first level is the page's own title
        return f"{marks} {text} {marks}"

    def bold(self, text: str) -> str:
        return f"'''{text}'''"

    def italic(self, text: str) -> str:
        return f"''{text}''"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        head, *body = rows
        lines = (f"|-\n| {' || '.join(row)}" for row in body)
        return "\n".join(('{| class="wikitable"', f"! {' !! '.join(head)}", *lines, "|}"))


DIALECTS: dict[str, Dialect] = {"markdown": Markdown(), "wikitext": Wikitext()}


def as_text(telling: Retelling, dialect: Dialect) -> str:
    return "\n\n".join(filter(None, _blocks(telling, dialect))) + "\n"


def _blocks(telling: Retelling, dialect: Dialect) -> Iterator[str]:
    pen, outcome, safe = telling.pen, telling.outcome, dialect.escape

    def section(title: str, level: int = 2) -> str:
        return dialect.heading(level, safe(title))

    def bullets(lines: Sequence[str]) -> str:
        return "\n".join(f"* {line}" for line in lines)

    yield section(f"{pen.text('title')} {pen.text('chronicle.title')}", 1)
    yield dialect.italic(safe(telling.dateline))
    yield f"{dialect.bold(safe(headline(pen, outcome) + '.'))} {safe(fate(pen, outcome))}".strip()
    yield (won := victory(pen, outcome)) and dialect.bold(safe(f"{won}."))
    if best := telling.best_excuse():
        yield from (section(pen.text("award.best")), safe(best))
    heading, task = telling.task()
    yield from (section(heading), safe(task), section(pen.text("chronicle.story")))
    for chapter in telling.chapters():
        styles = {Deed.WITHERED: dialect.bold, Deed.SAID: dialect.italic}
        yield section(chapter.title, 3)
        yield bullets([styles.get(e.deed, str)(safe(telling.sentence(e))) for e in chapter.entries])
    yield from (section(pen.text("chronicle.web")), bullets(list(map(safe, telling.journey()))))
    yield from (section(pen.text("chronicle.awards")), bullets(list(map(safe, _awards(telling)))))
    yield section(pen.text("verdict.standings"))
    yield dialect.table([list(map(safe, row)) for row in _standings(telling)])


def _awards(telling: Retelling) -> Iterator[str]:
    pen = telling.pen
    for award in awards(telling.chronicle, pen):
        yield f"{award.title}: {award.names}. {award.why}."


def _standings(telling: Retelling) -> Iterator[list[str]]:
    pen, width = telling.pen, 3 if telling.traits.has_points else 2
    yield [pen.text(key) for key in ("chronicle.player", "tally.looks", "chronicle.points")][:width]
    for person in ranked(telling.outcome):
        name, remark = telling.name(person.seat), note(pen, person)
        row = [f"{name} ({remark})" if remark else name, str(person.looks), str(person.points)]
        yield row[:width]
