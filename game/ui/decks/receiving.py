"""A deck arrives. If the device has one like it, the person says what becomes of the two."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.decks.custom import CustomDeck
from game.decks.limits import MAX_NAME
from game.decks.merging import changes, extended, overwritten, updated
from game.session.storage.parts import with_pictures_apart
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, html
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Shell
from game.ui.decks.deck_store import deck_store, keep, save, snapshot
from game.ui.decks.places import importing_into
from game.ui.decks.size import excess
from game.ui.widgets.layout import aside

# With more than this share of their cards in common, two decks are versions of one.
_AKIN = 0.5
_MOST_NAMED = 6


def keep_words(pen: Pen, shell: Shell) -> Html:
    """For the button that calls `receive`."""
    into = deck_store(shell).summaries().get(importing_into(shell.device.address().place))
    return pen.say("decks.receive.into", name=into.name) if into else pen.say("decks.keep")


def receive(shell: Shell, deck: CustomDeck, then: Callable[[str], object]) -> None:
    """`then` gets the id that it is kept under, unless the question is left unanswered."""
    decks, into = deck_store(shell), importing_into(shell.device.address().place)
    deck = with_pictures_apart(shell.store, deck)
    if into and (old := decks.get(into)):
        shell.open(_Arrival(shell, deck, into, then, asked=True).sheet_over(old))
    elif not decks.twin_of(deck) and (kin := _nearest(shell, deck)):
        shell.open(_Arrival(shell, deck, kin[0], then).sheet_over(kin[1]))
    else:
        then(keep(shell, deck))


def _nearest(shell: Shell, deck: CustomDeck) -> tuple[str, CustomDeck] | None:
    decks = deck_store(shell)
    shell.store.read_all(shell.store.entries("deck"))
    kept = {key: old for key, _ in decks.documents.readable() if (old := decks.get(key))}
    likeness = {
        key: (changes(old, deck).kinship, old.name.casefold() == deck.name.casefold())
        for key, old in kept.items()
    }
    alike = [key for key, (kinship, named) in likeness.items() if named or kinship > _AKIN]
    return (best := max(alike, key=likeness.__getitem__), kept[best]) if alike else None


@dataclass(frozen=True)
class _Arrival:
    shell: Shell
    deck: CustomDeck
    old_id: str
    then: Callable[[str], object]
    asked: bool = False  # it was imported into the old one

    def sheet_over(self, old: CustomDeck) -> Callable[[Pen], Sheet]:
        """The likely answer comes first."""
        update, addition = (
            changes(old, updated(old, self.deck)),
            changes(old, extended(old, self.deck)),
        )
        ways: list[tuple[str, Icon, dict[str, int], Tap]] = [
            ("add", Icon.ADD, vars(addition), partial(self._merge, extended)),
            ("update", Icon.REFRESH, vars(update), partial(self._merge, updated)),
        ]
        if update.kinship > _AKIN and (update.changed or not self.asked):
            ways.reverse()
        ways.append(("both", Icon.COPY, {}, self._keep_both))

        lost = overwritten(old, self.deck)

        def sheet(pen: Pen) -> Sheet:
            titles = [pen.language.of(card.title) for card in lost[:_MOST_NAMED]]
            listed = ", ".join(titles + ["…"] * (len(lost) > _MOST_NAMED))
            warning = aside(pen.say("decks.receive.loses", titles=listed)) if lost else NOTHING
            buttons = (
                pen.button(
                    f"receive-{key}",
                    _described(pen, key, counts),
                    on_tap,
                    "button way" if place else "button way gold",
                    picture=picture,
                )
                for place, (key, picture, counts, on_tap) in enumerate(ways)
            )
            key = "decks.receive.into" if self.asked else "decks.receive"
            return Sheet(pen.say(key, name=old.name), *buttons, warning)

        return sheet

    def _merge(self, how: Callable[[CustomDeck, CustomDeck], CustomDeck]) -> None:
        shell = self.shell
        if (old := deck_store(shell).get(self.old_id)) is None:  # deleted in another tab
            self._keep_both()
            return
        merged = how(old, self.deck)
        if too_much := excess(shell.store, merged):
            shell.notify(too_much)
            return
        put_back = snapshot(shell, self.old_id, old)
        save(shell, self.old_id, merged)
        shell.close()
        self.then(self.old_id)
        shell.notify(Notice("decks.receive.done", {"name": old.name}, undo=put_back))

    def _keep_both(self) -> None:
        """Under a name by which they can be told apart."""
        taken = {it.name.casefold() for it in deck_store(self.shell).summaries().values()}
        name, number = self.deck.name, 1
        while name.casefold() in taken:
            number += 1
            name = f"{self.deck.name[: MAX_NAME - 6]} ({number})"
        deck_id = keep(self.shell, replace(self.deck, name=name))
        self.shell.close()
        self.then(deck_id)


def _described(pen: Pen, way: str, counts: dict[str, int]) -> Html:
    told = [
        pen.text(f"decks.receive.count.{key}", count=count)
        for key, count in counts.items()
        if count and key != "same"
    ]
    usual = "decks.receive.no_change" if counts else "decks.receive.both.about"
    about = " · ".join(told) or pen.text(usual)
    return html("{name}<small>{about}</small>", name=pen.say(f"decks.receive.{way}"), about=about)
