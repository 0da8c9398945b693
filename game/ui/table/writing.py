"""Writing a story or a plea, by hand or by dictation."""

from functools import partial

from game.model.faults import Fault
from game.model.phases import Plea
from game.model.players import Seat
from game.session.messages import MAX_SPEECH_LENGTH, Say, SayAloud
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, attributes, box, html, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.table.audience import Audience
from game.ui.table.speech_draft import SpeechDraft

FIELD = "story-text"
# Errors of the Web Speech API that have words of their own, at `dictation.NAME`.
_DICTATION_ERRORS = {
    "not-allowed": "refused",
    "service-not-allowed": "refused",
    "audio-capture": "no_microphone",
    "network": "offline",
    "no-speech": "silence",
}


class Writing:
    def __init__(self, audience: Audience) -> None:
        self._audience, self._shell, self._session = audience, audience.shell, audience.session
        self.draft = SpeechDraft(self._shell, "story")
        self._seat: Seat | None = None
        self._dictating = False

    def follow(self, seat: Seat | None) -> None:
        """`seat` has the writing screen now. The table waits from the moment that it opens."""
        if seat == self._seat:
            return
        self.stop_dictating()
        self._seat, self.draft.refused = seat, False
        if seat is not None:
            self._audience.type(seat, self.draft.form.value)
            self._shell.focus = self._shell.focus if self._shell.sheet else FIELD

    def stop_dictating(self) -> None:
        if self._dictating:
            self._dictating = False
            self._shell.device.dictation.stop()

    def draw(self, pen: Pen, seat: Seat, tools: Html) -> Html:
        pleading = isinstance(self._session.client.table.phase, Plea)
        label = pen.text("hearing.type_plea" if pleading else "hearing.type")
        error, done = self.draft.error(pen), partial(self._finish, seat)
        extras = attributes(
            {
                "data-story": "",
                "spellcheck": True,
                "autocapitalize": "sentences",
                "aria-invalid": True if error else None,
                "aria-describedby": f"{FIELD}-error" if error else "story-count",
            }
        )
        field = TextField(partial(self._type, seat), done)
        return html(
            '<div id="writing" class="writing"><div class="paper">{area}{count}</div>{error}'
            "{buttons}</div>",
            area=pen.area(FIELD, self.draft.form.value, label, field, extras),
            count=pen.region("story-count", self._count, "story-count"),
            error=field_error(FIELD, error),
            buttons=box(
                "row",
                self._dictate_button(pen, seat),
                tools,
                pen.button("say-story", pen.say("writing.done"), done, "button gold", play=True),
            ),
        )

    def _count(self) -> Html:
        length = len(self.draft.text)
        count = f"{length} / {MAX_SPEECH_LENGTH}"
        return tag("b", count) if length > MAX_SPEECH_LENGTH else tag("span", count)

    def _type(self, seat: Seat, text: str) -> None:
        self.draft.form.set(text)
        self._audience.type(seat, text)

    def _finish(self, seat: Seat) -> None:
        """With no words, it is as if they had been said aloud."""
        self.stop_dictating()
        draft, now = self.draft, self._shell.device.now()
        if self._audience.muted:
            self._shell.refuse(Fault.MUTED)
        if self._audience.muted or not draft.text:
            self._session.send(SayAloud(seat), now)
        elif draft.may_send() and self._session.send(Say(seat, draft.text), now):
            draft.sent()
        elif draft.refused:
            self._shell.focus = FIELD

    def _dictate_button(self, pen: Pen, seat: Seat) -> Html:
        if not self._shell.device.dictation.available:
            return NOTHING
        tap = self.stop_dictating if self._dictating else partial(self._ask_to_dictate, seat)
        label, picture = pen.text("dictation"), icon(Icon.DICTATE)
        return pen.button("dictate", picture, tap, "tool", label=label, pressed=self._dictating)

    def _ask_to_dictate(self, seat: Seat) -> None:
        shell = self._shell

        def agree() -> None:
            shell.remember(dictation_agreed=True)
            shell.close()
            self._dictate(seat)

        def sheet(pen: Pen) -> Sheet | None:
            no = pen.button("dictate-no", pen.say("cancel"), shell.close)
            yes = pen.button("dictate-yes", pen.say("dictation.yes"), agree, "button gold")
            why = tag("p", pen.say("dictation.why"))
            return (
                Sheet(pen.say("dictation"), why, box("row", no, yes))
                if self._seat == seat
                else None
            )

        if shell.settings.dictation_agreed:
            self._dictate(seat)
        else:
            shell.open(sheet)

    def _dictate(self, seat: Seat) -> None:
        shell, before = self._shell, self.draft.form.value.rstrip()

        def on_words(words: str) -> None:
            self._type(seat, f"{before} {words.strip()}".lstrip())
            # A field with the focus keeps its text.
            shell.focus = None if shell.sheet else "dictate"

        def on_end(error: str) -> None:
            self._dictating = False
            if error and error != "aborted":
                shell.notify(Notice(f"dictation.{_DICTATION_ERRORS.get(error, 'failed')}"))

        self._dictating = True
        shell.device.dictation.start(shell.language.code, on_words, on_end)
