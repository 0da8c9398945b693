"""Setting this device's relays and STUN or TURN servers."""

from dataclasses import replace
from functools import partial

from game.session.rooms.services import BadService, Services
from game.ui.core.frame import Sheet
from game.ui.core.markup import Html, box
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell
from game.ui.core.url_parameters import bad_service
from game.ui.widgets.layout import aside


def open_services(shell: Shell) -> None:
    draft = shell.drafts.open("services", shell.settings.services)

    def retype(key: str, text: str) -> None:
        draft.set(replace(draft.value, **{key: text}))

    def save() -> None:
        try:
            shell.remember(services=Services.parse(draft.value.relay, draft.value.ice))
        except BadService as error:
            shell.notify(bad_service(error))
        else:
            draft.discard()
            shell.close()

    def field(pen: Pen, key: str) -> Html:
        typing = TextField(partial(retype, key), save, capitals=False)
        value, label = getattr(draft.value, key), pen.text(f"services.{key}")
        example = aside(pen.say(f"services.{key}.example"))
        return box("service", pen.field(f"service-{key}", value, label, typing), example)

    def sheet(pen: Pen) -> Sheet:
        about, fields = aside(pen.say("services.about")), (field(pen, "relay"), field(pen, "ice"))
        button = pen.button("save-services", pen.say("services.save"), save, "button gold")
        return Sheet(pen.say("services.title"), about, *fields, button)

    shell.open(sheet)
