"""The vote for the best excuse. Nothing waits for it, so skipping it takes no tap."""

from collections.abc import Sequence
from functools import partial

from game.session.best_excuse import Nominee, ballots, may_vote_for, nominees
from game.session.messages import Acclaim
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.layout import caption, group


class Ballot:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        client, room = controller.client, controller.audience.room
        self._nominees = nominees(room, client.table, client.story)
        self._choices = [it for it in self._nominees if may_vote_for(room, client.device, it)]
        votes = ballots(client.story)
        self._own = votes.get(client.device)
        silent = set(room.seated) - room.away - votes.keys()
        self._missing = sum(any(may_vote_for(room, d, it) for it in self._nominees) for d in silent)

    @property
    def open_here(self) -> bool:
        """This device has yet to vote or, if it only shows, somebody has."""
        if self._controller.audience.named:
            return bool(self._choices) and self._own is None
        return bool(self._missing)

    def button(self, pen: Pen) -> Html:
        if not self._choices:
            return NOTHING
        key, look = (
            ("ballot.open", "button gold") if self._own is None else ("ballot.change", "link")
        )
        tap = partial(self._controller.shell.open, partial(_sheet, self._controller))
        return pen.button("ballot", pen.say(key), tap, look, picture=Icon.LAUGH)

    def finalists(self, pen: Pen) -> Html:
        """For a screen that only shows, while the others vote."""
        if self._controller.audience.named or not self.open_here:
            return NOTHING
        cards = (box("nominee", self._face(pen, it)) for it in self._nominees)
        waiting = caption(pen.say("ballot.waiting", count=self._missing))
        return group(pen.say("ballot.title"), box("nominees", *cards), waiting, classes="finalists")

    def sheet(self, pen: Pen) -> Sheet | None:
        controller = self._controller
        if not self._choices:
            return None
        advice = caption(pen.say("ballot.together" if controller.shared else "ballot.alone"))
        skip = pen.button("ballot-skip", pen.say("ballot.skip"), controller.shell.close, "link")
        buttons = box("nominees", *self._buttons(pen, self._choices))
        return Sheet(pen.say("ballot.title"), advice, buttons, skip)

    def _buttons(self, pen: Pen, choices: Sequence[Nominee]) -> list[Html]:
        own = self._own and (self._own.seat, self._own.excuse)
        return [
            pen.button(
                f"best-{it.seat}-{it.excuse.id}",
                self._face(pen, it),
                partial(self._vote, it),
                "nominee",
                pressed=own == (it.seat, it.excuse),
            )
            for it in choices
        ]

    def _face(self, pen: Pen, nominee: Nominee) -> Html:
        name = tag("b", isolated(self._controller.name(nominee.seat)))
        words = tag("q", isolated(nominee.words)) if nominee.words else NOTHING
        laughs = tag("small", pen.say("count.laughs", count=nominee.laughs))
        about = tag("span", name, laughs if nominee.laughs else NOTHING, words)
        return join((excuse_card(pen, nominee.excuse), about))

    def _vote(self, nominee: Nominee) -> None:
        self._controller.send(Acclaim(nominee.seat, nominee.excuse.id))
        self._controller.shell.close()


def _sheet(controller: TableController, pen: Pen) -> Sheet | None:
    return Ballot(controller).sheet(pen)
