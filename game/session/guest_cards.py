"""The cards that people write in a room's lobby, for that night's games."""

from dataclasses import replace

from game.decks.custom import in_every_language
from game.decks.text import tidy
from game.model.cards import Deck, Excuse
from game.model.faults import Fault, require
from game.session.messages import DeviceId
from game.session.room import MAX_GUEST_CARDS, GuestCard, Room
from game.session.room_messages import AddCard, StrikeCard

# No card in a box or in somebody's deck has an id that starts so.
GUEST = "guest_"
CARDS_EACH = 5


def writing_fault(room: Room, device: DeviceId) -> Fault | None:
    """Why this device may add no card just now. Among strangers it takes a seat."""
    welcome = device in room.seated if room.choices.strangers else bool(room.name_of(device))
    if not (welcome or room.manages(device)):
        return Fault.NOT_GRANTED
    if device in room.muted:
        return Fault.MUTED
    if len(room.guest_cards) >= MAX_GUEST_CARDS:
        return Fault.ROOM_HAS_ITS_CARDS
    written = sum(card.device == device for card in room.guest_cards)
    return Fault.WROTE_ENOUGH_CARDS if written >= allowance(room, device) else None


def allowance(room: Room, device: DeviceId) -> int:
    """People who share a phone each have their own."""
    return CARDS_EACH * max(1, len(room.members_on(device)))


def with_card(room: Room, device: DeviceId, request: AddCard) -> Room:
    """Raises `IllegalMove`. The type and the picture are chosen here, as for any bare title."""
    from game.decks.checking import new_card
    from game.decks.drafts import Draft

    if any(card.key == request.key for card in room.guest_cards):
        return room  # a double tap
    fault = writing_fault(room, device)
    require(fault is None, fault or Fault.NOT_NOW)
    card = GuestCard(request.key, device, request.title, request.text)
    require(card.within_limits(), Fault.CARD_LENGTH)  # before tidying, whose work grows faster
    card = replace(card, title=tidy(card.title), text=tidy(card.text))
    require(card.within_limits(), Fault.CARD_LENGTH)
    others = [as_excuse(other) for other in room.guest_cards]
    drawn = new_card(Draft({"": card.title}), others)
    card = replace(card, type=drawn.type, icon=drawn.icon)
    return replace(room, guest_cards=(*room.guest_cards, card))


def without_card(room: Room, device: DeviceId, request: StrikeCard) -> Room:
    """Raises `IllegalMove`."""
    struck = [card for card in room.guest_cards if card.key == request.key]
    own = all(card.device == device for card in struck)
    require(own or room.manages(device), Fault.NOT_YOUR_SEAT)
    return replace(room, guest_cards=tuple(c for c in room.guest_cards if c not in struck))


def as_excuse(card: GuestCard) -> Excuse:
    title, text = in_every_language(card.title), in_every_language(card.text)
    return Excuse(GUEST + card.key, card.type, card.icon, title, text)


def in_play(room: Room) -> tuple[Excuse, ...]:
    """Those of a muted device are set aside."""
    return tuple(as_excuse(card) for card in room.guest_cards if card.device not in room.muted)


def with_guest_cards(deck: Deck, room: Room) -> Deck:
    """In place of any that it had in the last game. One that it has as its own is not doubled."""
    if not room.guest_cards and GUEST not in deck.favoured:
        return deck
    rest = tuple(card for card in deck.excuses if not card.id.startswith(GUEST))
    known = {(card.title["en"], card.text["en"]) for card in rest}
    added = tuple(c for c in in_play(room) if (c.title["en"], c.text["en"]) not in known)
    favoured = tuple(dict.fromkeys((*deck.favoured, GUEST)))
    return replace(deck, excuses=added + rest, favoured=favoured)
