"""Messages that were copied or exported from a chat, without who sent them and when."""

import re
from collections.abc import Sequence

from game.decks.drafts import Drafts
from game.decks.formats.lines import Line
from game.decks.problems import Code
from game.decks.text import tidy

_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?(?i:[ap]\.? ?m\b\.?))?"
_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{1,4})?"
_DAY = r"(?i:today|yesterday|hoy|ayer|mon|tue|wed|thu|fri|sat|sun)\w{0,6}(?: at| a las?)?"
_WHEN = rf"(?:(?:{_DATE}|{_DAY}),? )?{_TIME}(?:,? {_DATE})?"
_NAME = r"[^:\t]{1,40}?"
_NO_PREPOSITION = (
    r"(?<! at)(?<! by)(?<! las)(?<! la)(?<! until)(?<! of)(?<! de)"  # "Lunch at 12:30"
)
# "[date, time] Ana: …", "date, time - Ana: …" and "[time] <Ana> …". A notice names no sender.
_BEFORE = re.compile(
    rf"(?:\[{_WHEN}\]|{_DATE},? {_TIME}(?: [-–])?|{_TIME}(?= <)) "
    rf"(?P<sender><[^<>]{{1,40}}> ?|{_NAME}:(?: |$))?"
)
# "Ana  10:15 AM", "Ana — Today at 10:15" and "Ana, [date time]", with the message below.
_ABOVE = re.compile(
    rf"(?:\[{_WHEN}\](?: {_NAME})?|(?:{_NAME}{_NO_PREPOSITION}(?:,| [-–—])? )?"
    rf"(?:\[{_WHEN}\]:?|{_WHEN}))"
)
_NOT_SAID = re.compile(
    r"<[^<>]{1,80}>|\w+ (?:omitted|omitid[oa])|.{1,80}\((?:file attached|archivo adjunto)\)|null"
    r"|(?:this message was|you) deleted.{0,15}|(?:se elimin|eliminaste).{1,3}este mensaje\.?"
    r"|.{0,30}(?:end-to-end encrypted|cifrados de extremo a extremo).*"
    r"|\d+ (?:repl(?:y|ies)|respuestas?)|(?::[\w+-]+: ?)+\d*|[\W\d]+",
    re.IGNORECASE,
)
_EDITED = re.compile(r" ?(?:\((?:edited|editado)\)|<[^<>]{0,30}edit[^<>]{0,30}>)$")
_SAMPLED = 60


def messages(lines: Sequence[Line], found: Drafts) -> list[Line] | None:
    """None unless it is a chat."""
    sample = [tidy(line.text[:200]) for line in lines[:_SAMPLED]]
    sent = sum(bool((match := _BEFORE.match(text)) and match["sender"]) for text in sample)
    stamps = [bool(_ABOVE.fullmatch(text)) for text in sample]
    is_inline = sent > 1 and 4 * sent >= len(sample) and any(map(_BEFORE.match, sample[:5]))
    # A timetable has a time on every line, and a chat has messages between them.
    is_above = any(stamps[:2]) and 1 < sum(stamps) <= len(stamps) / 2 <= 4 * sum(stamps)
    if not (is_inline or is_above):
        return None
    texts = [tidy(line.text[:2000]) for line in lines]
    said = []
    for line, text, after in zip(lines, texts, [*texts[1:], ""], strict=True):
        stamp = _BEFORE.match(text) if is_inline else None
        words = _EDITED.sub("", text[stamp.end() :] if stamp else text)
        is_sender = stamps[1] and not stamps[0] and re.fullmatch(_WHEN, after)
        if not is_inline and (is_sender or _ABOVE.fullmatch(text)):
            continue
        if (stamp and not stamp["sender"]) or _NOT_SAID.fullmatch(words):
            found.note(Code.NOT_A_CARD, line.number, value=words)
        elif words:
            said.append(Line(line.number, words))
    return said
