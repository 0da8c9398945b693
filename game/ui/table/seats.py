"""The row of seats. Tapping your own brings up your hand."""

from functools import lru_cache, partial

from game.model.phases import Window
from game.model.players import Player
from game.rules.floor import awaited, speaker
from game.ui.markup import NOTHING, Html, html, isolated, join
from game.ui.pen import Pen
from game.ui.people import look_pips, portrait
from game.ui.table.control import Control
from game.ui.table.grip import seats_with_hands

_ONE_ROW = 7


def seats(pen: Pen, control: Control) -> Html:
    table = control.table
    count = len(table.everyone)
    tappable = seats_with_hands(control.guest) if len(control.guest.seats) > 1 else []
    marks = {
        "speaking": (speaker(table),),
        "asked": awaited(table) if isinstance(table.phase, Window) else (),
        "bidding": getattr(table.phase, "bidders", ()),
        "holding": (control.grip.claimant,),
        "away": [player.seat for player in table.everyone if control.away(player.seat)],
        "own": control.guest.seats if len(control.guest.seats) == 1 else (),
        "late": [player.seat for player in table.latecomers],
    }
    buttons = (
        pen.button(
            f"seat-{player.seat}",
            _seat(pen, control, player),
            partial(control.take_seat, player.seat) if player.seat in tappable else None,
            " ".join(("seat", *(mark for mark, who in marks.items() if player.seat in who))),
            label=f"{player.name}: {standing_of(pen, control, player)}",
        )
        for player in table.everyone
    )
    return html(
        '<div class="seats {size}" role="group" aria-label="{label}"'
        ' style="--seats:{count};--half:{half}">{buttons}</div>',
        size="crowded" if count > _ONE_ROW else "roomy",
        label=pen.text("company.title"),
        count=count,
        half=(count + 1) // 2,
        buttons=join(buttons),
    )


def standing_of(pen: Pen, control: Control, player: Player) -> str:
    """Everything public about a player, in words."""
    table = control.table
    if player in table.latecomers:
        return pen.text("seat.late_scored" if control.scored else "seat.late")
    facts = [pen.text("overlord")] if player.seat == table.overlord else []
    if player.bot:
        facts.append(pen.text("bot"))
    if control.scored:
        # Straight after the name, as on the seat, for those who say what they see to tap it.
        facts.insert(0, pen.text("count.points", count=len(player.points)))
    if control.scored or player.seat != table.overlord:
        counts = {"looks": player.looks, "excuses": player.excuses, "actions": player.actions}
        facts += (pen.text(f"count.{what}", count=count) for what, count in counts.items())
    return ", ".join(facts)


def _seat(pen: Pen, control: Control, player: Player) -> Html:
    overlord = player.seat == control.table.overlord
    pips = look_pips(pen, player.looks) if control.scored or not overlord else NOTHING
    return _face_and_name(player, pips, overlord=overlord)


@lru_cache(maxsize=64)
def _face_and_name(player: Player, pips: Html, *, overlord: bool) -> Html:
    points = html('<span class="points">{points}</span>', points=len(player.points))
    return html(
        '{face}<span class="seat-name">{name}</span> {points}{pips}',
        face=portrait(player.avatar, overlord=overlord, bot=bool(player.bot)),
        points=points if player.points else NOTHING,
        name=isolated(player.name),
        pips=pips,
    )
