"""The row of seats. A face picks its player if one is wanted, and otherwise offers their hand."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.model.phases import Window
from game.model.players import Player, Seat
from game.model.table import RuleSet
from game.rules.floor import awaited, speaker
from game.ui.core.languages import Language
from game.ui.core.markup import NOTHING, Html, html, isolated, join, tag
from game.ui.core.pen import Pen, Tap, button_html
from game.ui.table.controller import TableController
from game.ui.table.hand_selection import seats_with_hands
from game.ui.table.targets import Targets
from game.ui.widgets.people import look_pips, portrait

_ONE_ROW = 7


class _Part(NamedTuple):
    """What a player is to the game."""

    rules: RuleSet
    overlord: bool
    late: bool

    @property
    def has_looks_and_cards(self) -> bool:
        return self.rules.traits.overlord_plays or not self.overlord


def seats(pen: Pen, controller: TableController, targets: Targets | None) -> Html:
    table = controller.table
    count = len(table.everyone)
    hands = seats_with_hands(controller.client) if controller.shared else []
    offered = targets.taps if targets and not pen.paused else {}
    picks = {seat: tap for seat, tap in offered.items() if tap}
    taps: dict[Seat, Tap] = {seat: partial(controller.take_seat, seat) for seat in hands} | picks
    late = [player.seat for player in table.latecomers]
    looks = {player.seat: "seat" for player in table.everyone}
    for mark, marked in {
        "enthroned": (table.overlord,),
        "speaking": (speaker(table),),
        "pickable": picks,
        "asked": awaited(table) if isinstance(table.phase, Window) else (),
        "bidding": getattr(table.phase, "bidders", ()),
        "holding": (controller.selection.claimant,),
        "away": filter(controller.away, looks),
        "own": controller.client.seats if len(controller.client.seats) == 1 else (),
        "late": late,
    }.items():
        for seat in looks.keys() & marked:
            looks[seat] += f" {mark}"
    pen.taps |= {f"seat-{seat}": tap for seat, tap in taps.items()}
    buttons = [
        _seat(
            pen.language,
            player,
            _Part(table.rules, player.seat == table.overlord, player.seat in late),
            looks[player.seat],
            targets.verb if targets and player.seat in picks else "",
            tappable=player.seat in taps,
        )
        for player in table.everyone
    ]
    return html(
        '<div class="seats {size}" role="group" aria-label="{label}"'
        ' style="--seats:{count};--half:{half}">{buttons}</div>',
        size="crowded" if count > _ONE_ROW else "roomy",
        label=pen.text("company.title"),
        count=count,
        half=(count + 1) // 2,
        buttons=join(buttons),
    )


def standing_of(pen: Pen, controller: TableController, player: Player) -> str:
    """Everything public about a player, in words."""
    table = controller.table
    part = _Part(table.rules, player.seat == table.overlord, player in table.latecomers)
    return _standing(pen, player, part)


def _standing(pen: Pen, player: Player, part: _Part) -> str:
    if part.late:
        return pen.text("seat.late_scored" if part.rules.traits.has_rounds else "seat.late")
    facts = [pen.text("overlord")] if part.overlord else []
    if player.bot:
        facts.append(pen.text("bot"))
    if part.rules.traits.has_points:
        # Straight after the name, as on the seat, for those who say what they see to tap it.
        facts.insert(0, pen.text("count.points", count=len(player.points)))
    if part.has_looks_and_cards:
        counts = {"looks": player.looks, "excuses": player.excuses, "actions": player.actions}
        facts += (pen.text(f"count.{what}", count=count) for what, count in counts.items())
    return ", ".join(facts)


# A tap changes a seat or two of sixteen.
@lru_cache(maxsize=128)
def _seat(
    language: Language, player: Player, part: _Part, look: str, verb: str, *, tappable: bool
) -> Html:
    pen = Pen(language)
    points = tag("span", str(len(player.points)), classes="points")
    content = html(
        '{face}<span class="seat-name">{name}</span> {points}{pips}',
        face=portrait(player.avatar, overlord=part.overlord, bot=bool(player.bot)),
        points=points if player.points else NOTHING,
        name=isolated(player.name),
        pips=look_pips(pen, player.looks, small=True) if part.has_looks_and_cards else NOTHING,
    )
    action = f"{pen.text(f'move.{verb}', name=player.name)}. " if verb else ""
    label = f"{action}{player.name}: {_standing(pen, player, part)}"
    return button_html(f"seat-{player.seat}", content, look, enabled=tappable, label=label)
