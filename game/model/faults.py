"""Why something is refused. These are codes, which each device puts into its own language."""

from enum import StrEnum


class Fault(StrEnum):
    NOT_NOW = "not_now"
    NOT_YOUR_SEAT = "not_your_seat"
    NOT_IN_HAND = "not_in_hand"
    NOT_YOUR_TURN = "not_your_turn"
    OWN_TURN = "own_turn"
    NOBODY_SPEAKS = "nobody_speaks"
    BLAME_BEGUN = "blame_begun"
    BLAME_IS_FREE = "blame_is_free"
    NEEDS_EXCUSE = "needs_excuse"
    NEEDS_INTERRUPT = "needs_interrupt"
    NEEDS_BLAME = "needs_blame"
    ENOUGH_TOLD = "enough_told"
    SWAP_TOO_LATE = "swap_too_late"
    WRONG_TYPE = "wrong_type"
    HAS_SKULL = "has_skull"
    GAME_OVER = "game_over"
    TOO_FEW_PLAYERS = "too_few_players"
    TOO_MANY_PLAYERS = "too_many_players"
    LAST_PLAYER = "last_player"
    DECK_TOO_SMALL = "deck_too_small"
    NAME_EMPTY = "name_empty"
    NAME_TOO_LONG = "name_too_long"
    NAME_TAKEN = "name_taken"
    OUTRANKED = "outranked"
    NOT_CONNECTED = "not_connected"
    LACKS_THE_DECK = "lacks_the_deck"
    ROOM_LOCKED = "room_locked"
    SPEECH_LENGTH = "speech_length"
    ENOUGH_SAID = "enough_said"
    NOTHING_TO_UNDO = "nothing_to_undo"
    STILL_TYPING = "still_typing"
    NOT_GRANTED = "not_granted"
    MUTED = "muted"
    VOICE_FULL = "voice_full"
    CARD_LENGTH = "card_length"
    WROTE_ENOUGH_CARDS = "wrote_enough_cards"
    ROOM_HAS_ITS_CARDS = "room_has_its_cards"


class IllegalMove(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def require(condition: bool, fault: Fault = Fault.NOT_NOW) -> None:
    if not condition:
        raise IllegalMove(fault)
