"""The headline, and the one sentence that says what happens next."""

from collections.abc import Iterator

from game.model import phases
from game.model.events import Contradicted, Event, Interrupted, Silenced, Swapped, Talk
from game.model.players import MAX_NAME_LENGTH
from game.model.reasons import Reason
from game.rules.floor import speaker
from game.session.storytelling import open_poll
from game.ui.core.markup import NOTHING, Html, escape
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.widgets.cards import type_badge


def prompt(pen: Pen, controller: TableController) -> tuple[Html, Html]:
    """The catalogue holds each headline at `prompt.KEY` and its sentence at `prompt.KEY.next`.

    For some readers there is a `prompt.KEY.VARIANT`, and with it perhaps a `.title`.
    """
    key, values = f"prompt.{_key(controller)}", _values(pen, controller)
    if open_poll(controller.table, controller.client.log):  # the ballot says what happens next
        return pen.say(key, **values), NOTHING
    variant = next(v for v in (*_variants(controller), "next") if f"{key}.{v}" in pen.language)
    title = f"{key}.{variant}.title" if f"{key}.{variant}.title" in pen.language else key
    return pen.say(title, **values), pen.say(f"{key}.{variant}", **values)


def _variants(controller: TableController) -> Iterator[str]:
    """The forms that suit this reader, best first."""
    table, room, claimant = (
        controller.table,
        controller.audience.room,
        controller.selection.claimant,
    )
    seats = controller.client.seats if claimant is None else (claimant,)
    awaited = any(seat in seats for seat in controller.awaited_here)
    window, alone = isinstance(table.phase, phases.Window), len(seats) < 2
    screen = any(not watcher.name for watcher in room.watchers)
    suits = {
        "lesson": seats == (table.overlord,) and room.games == 1 and screen,  # the opening
        "live": controller.writer is not None and table.overlord not in table.bots,
        "heard": controller.typed and speaker(table) in seats,
        "audience": not seats,
        "speaker": seats == (speaker(table),),
        "answered": bool(seats) and window and not awaited,
        "throne": seats == (table.overlord,),
        "minion": len(seats) == 1 and seats[0] not in (table.overlord, speaker(table)),
        "watching": not (awaited or window),
        "apart": alone,
    }
    return (variant for variant, suited in suits.items() if suited)


def _latest(controller: TableController) -> Event | None:
    log = controller.client.story
    return next((e for e in reversed(log) if not isinstance(e, Talk)), None)


def _key(controller: TableController) -> str:
    table = controller.table
    match table.phase:
        case _ if table.short_handed:
            return "waiting"
        case _ if controller.writer is not None:
            return _story_key(controller)
        case _ if open_poll(table, controller.client.log):
            return "vote"
        case phases.Questioning() if controller.traits.has_rounds:
            return "accuse"
        case phases.Questioning(opening=True):
            return "mission" if table.mission else "own_mission"
        case phases.Turn() as turn:
            return _turn_key(controller, turn)
        case phases.Questioning():
            return "question"
    return _scored_key(controller)


def _story_key(controller: TableController) -> str:
    if controller.writer != speaker(controller.table) and controller.traits.has_fuse:
        return "story_cut_in"
    latest = _latest(controller)
    return (
        "story_twist"
        if isinstance(latest, Interrupted | Contradicted) and latest.excuse
        else "story"
    )


def _turn_key(controller: TableController, turn: phases.Turn) -> str:
    if turn.blame_begun:
        return "name_victim"
    answered = (
        controller.typed
        and not controller.client.writers
        and turn.speaker not in controller.table.bots
    )
    match None if answered and turn.told else _latest(controller):
        case Interrupted():
            return "interrupted"
        case Contradicted():
            return "no_way"
        case Swapped():
            return "swapped"
    if turn.told:
        return "telling_free" if turn.free and controller.awaited_here else "telling"
    return "explain"


def _scored_key(controller: TableController) -> str:
    table = controller.table
    match table.phase:
        case phases.Discarding() if table.round == 1 and table.overlord in table.bots:
            return "bot_plan"
        case phases.Discarding():
            return "plan" if table.round == 1 else "discard"
        case phases.Answering(cause=cause):
            return cause.value
        case phases.Reacting(bidders=bidders) if bidders:
            return "bidding"
        case phases.Reacting(waiting=waiting):
            return "react" if table.overlord in waiting else "react_unchallenged"
        case phases.Ruling():
            return "ruling"
        case phases.Blaming():
            return "silenced" if isinstance(_latest(controller), Silenced) else "blame"
        case phases.Begging(begged=True):
            return "no_mercy"
    return "mercy"


def _values(pen: Pen, controller: TableController) -> dict[str, object]:
    table, phase = controller.table, controller.table.phase
    kind = getattr(phase, "wanted", None) or getattr(phase, "type", None)
    people = {
        "name": speaker(table) if controller.writer is None else controller.writer,
        "overlord": table.overlord,
        "accuser": getattr(phase, "accuser", None),
        "other": getattr(_latest(controller), "seat", None),
        "target": getattr(_latest(controller), "target", None),
    }
    bidders = [controller.name(seat) for seat in getattr(phase, "bidders", ())]
    listed = pen.listing(bidders)  # as plain text it is one name to the page, and is cut short
    return {
        **{role: controller.name(seat) for role, seat in people.items() if seat is not None},
        "round": table.round,
        "card": pen.language.of(table.story[-1].excuse.title) if table.story else "",
        "type": type_badge(pen, kind) if kind else "",
        "bidders": escape(listed) if len(listed) <= MAX_NAME_LENGTH else listed,
        "count": len(bidders),
        "reason": pen.text(f"because.{getattr(phase, 'reason', Reason.NONE)}"),
    }
