"""The interface's pictures. The build ships these and the cards' own, and no others."""

from enum import StrEnum
from functools import lru_cache

from game.model.cards import CardType, Use
from game.ui.core.markup import Html, html

ICON_SIZE = 512


class Icon(StrEnum):
    OVERLORD = "overlord-helm"
    LOOK = "burning-eye"
    SKULL = "crowned-skull"
    BLAME = "pointing"
    INTERRUPT = "shouting"
    SWAP = "card-exchange"
    NO_WAY = "halt"
    CHALLENGE = "gauntlet"
    SILENCE = "silenced"
    MERCY = "prayer"
    NO_MERCY = "thumb-down"
    DISCARD = "card-discard"
    DRAW = "card-draw"
    HAND = "poker-hand"
    TELL = "talk"
    PING_PONG = "ping-pong-bat"
    FUSE = "sparky-bomb"
    STARTER = "light-bulb"
    STORY = "scroll-unfurled"
    WINNER = "laurels-trophy"
    CROWN = "crown"
    LOT = "rolling-dices"
    INVENT = "quill-ink"
    MENU = "hamburger-menu"
    UNDO = "anticlockwise-rotation"
    RULES = "open-book"
    PLAYERS = "three-friends"
    LANGUAGE = "world"
    SOUND = "speaker"
    MUTED = "speaker-off"
    HIDE = "sight-disabled"
    ZOOM = "magnifying-glass"
    CLOSE = "cancel"
    DONE = "check-mark"
    ARROW = "plain-arrow"
    ENTER = "entry-door"
    LEAVE = "exit-door"
    DOWNLOAD = "save-arrow"
    TV = "tv"
    PHONE = "smartphone"
    LINK = "linked-rings"
    MORE = "cog"
    WAIT = "sands-of-time"
    DELETE = "trash-can"
    BOT = "robot-golem"
    CAMERA = "photo-camera"
    SHARE = "share"
    EDIT = "pencil"
    COPY = "files"
    DECK = "stack"
    PRINT = "papers"
    UPLOAD = "open-folder"
    INSTALL = "cloud-download"
    WIFI = "wifi-router"
    AYE = "thumb-up"
    HURRY = "fast-forward-button"
    PICTURE = "mona-lisa"
    REFRESH = "cycle"
    FULL_SIZE = "expand"
    CHRONICLE = "book-cover"
    ADD = "health-normal"
    VOICE = "megaphone"
    COACH = "teacher"
    LAUGH = "drama-masks"
    GASP = "screaming"
    BOO = "tomato"
    HECKLE = "chat-bubble"
    DICTATE = "microphone"
    MUSIC = "musical-notes"
    POINT = "round-star"
    SPECTATOR = "popcorn"
    SEAT = "wooden-chair"
    DAILY = "calendar"
    HEADSET = "headphones"


TYPE_ICONS = {
    CardType.PERSON: "person",
    CardType.OBJECT: "swap-bag",
    CardType.PLACE: "castle",
    CardType.MONSTER: "fangs",
    CardType.EVENT: "hourglass",
    CardType.WILD: "jester-hat",
}
USE_ICONS = {
    Use.BLAME: Icon.BLAME,
    Use.INTERRUPT: Icon.INTERRUPT,
    Use.SWAP: Icon.SWAP,
    Use.NO_WAY: Icon.NO_WAY,
}
LOOK_FACES = ("angry-eyes", "oni", "diablo-skull")
# Saves and settings hold positions in this list, so add to the end only.
AVATARS = (
    "goblin-head",
    "orc-head",
    "imp-laugh",
    "troll",
    "witch-face",
    "vampire-dracula",
    "mummy-head",
    "ogre",
    "wolf-head",
    "pumpkin-mask",
    "slime",
    "cowled",
    "frog",
    "gargoyle",
    "dwarf-face",
    "lizardman",
    "ghost",
    "raven",
    "medusa-head",
    "rat",
)

ICONS = frozenset((*map(str, Icon), *TYPE_ICONS.values(), *LOOK_FACES, *AVATARS))


@lru_cache(maxsize=512)
def icon(name: str) -> Html:
    return html(
        '<svg class="icon" viewBox="0 0 {size} {size}" aria-hidden="true">'
        '<use href="#i-{name}"/></svg>',
        name=name,
        size=ICON_SIZE,
    )


def placed_icon(name: str, x: int, y: int, size: int, colour: str = "inherit") -> Html:
    """For a drawing in SVG. `x` and `y` are the top left corner."""
    return html(
        '<use href="#i-{name}" transform="translate({x} {y}) scale({scale})" color="{colour}"/>',
        name=name,
        x=x,
        y=y,
        scale=size / ICON_SIZE,
        colour=colour,
    )
