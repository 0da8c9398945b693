"""An award in words and a picture."""

from game.chronicle.awards import Award, awards_won
from game.chronicle.record import Chronicle
from game.ui.chronicle.retelling import names
from game.ui.core.icons import Icon
from game.ui.core.pen import Pen

_ICONS = {
    "best": Icon.LAUGH,
    "blamed": Icon.SKULL,
    "interrupting": Icon.INTERRUPT,
    "blaming": Icon.BLAME,
    "unscathed": Icon.HIDE,
    "spared": Icon.MERCY,
    "wordy": Icon.INVENT,
}


class WordedAward:
    def __init__(self, pen: Pen, award: Award) -> None:
        self.kind, self.holders, self.count = award.kind, award.holders, award.count
        self.icon = _ICONS[self.kind]
        self.title = pen.text(f"award.{self.kind}")
        self.names = names(pen, self.holders) or pen.text("award.nobody")
        how = "tied" if award.tied else "why" if self.count else "none"
        self.why = pen.text(f"award.{self.kind}.{how}", count=self.count)


def awards(chronicle: Chronicle, pen: Pen) -> list[WordedAward]:
    return [WordedAward(pen, award) for award in awards_won(chronicle, pen.language.of)]
