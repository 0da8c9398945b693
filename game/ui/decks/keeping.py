"""Keeping cards that came from other devices: the host's deck, or those written in the lobby."""

from dataclasses import replace
from functools import partial

from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.decks.playing import OWN
from game.model.cards import Deck
from game.session.storage.parts import pictures_of
from game.ui.core.frame import Notice
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.deck_store import deck_store


def offer_to_keep(pen: Pen, shell: Shell, dealt: Deck, chosen: DeckChoice) -> Html:
    has_own_cards = any(card.id.startswith(OWN) for card in dealt.excuses + dealt.missions)
    if not has_own_cards or deck_store(shell).documents.entry(chosen.id):
        return NOTHING
    words = pen.say("decks.keep_named", name=chosen.name)
    return pen.button("keep-deck", words, partial(_keep, shell, dealt, chosen), picture=Icon.DECK)


def _keep(shell: Shell, dealt: Deck, chosen: DeckChoice) -> None:
    excuses = (replace(c, id=c.id[len(OWN) :]) for c in dealt.excuses if c.id.startswith(OWN))
    missions = (replace(m, id=m.id[len(OWN) :]) for m in dealt.missions if m.id.startswith(OWN))
    keep_sent(shell, CustomDeck(chosen.name, tuple(excuses), tuple(missions), chosen.source))


def keep_sent(shell: Shell, sent: CustomDeck) -> None:
    from game.decks.documents import from_document
    from game.decks.problems import Refused
    from game.decks.writing import to_document
    from game.ui.decks.receiving import receive

    try:
        deck = from_document(to_document(sent))  # another device's deck is checked like any other
    except Refused:
        shell.notify(Notice("decks.unreadable"))
        return

    def tell(deck_id: str) -> None:
        decks = deck_store(shell)
        if decks.is_kept(deck_id) and (kept := decks.summaries().get(deck_id)):
            count = sum(not shell.store.is_stored(key) for key in pictures_of(deck))
            key = "decks.kept.pictures_to_come" if count else "decks.kept"
            if count or not any(notice.undo for notice in shell.notices):
                shell.notify(Notice(key, {"name": kept.name, "count": count}))

    receive(shell, deck, lambda deck_id: shell.store.when_settled(partial(tell, deck_id)))
