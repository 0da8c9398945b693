"""Setting this device's relays and STUN or TURN servers."""

from dataclasses import replace
from functools import partial

from game.session.rooms.services import BadService, Services
from game.ui.core.frame import Sheet
from game.ui.core.markup import html, join
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell
from game.ui.core.url_parameters import bad_service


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

    def sheet(pen: Pen) -> Sheet:
        fields = (
            html(
                '<div class="service">{field}<p class="aside">{example}</p></div>',
                example=pen.say(f"services.{key}.example"),
                field=pen.field(
                    f"service-{key}",
                    getattr(draft.value, key),
                    pen.text(f"services.{key}"),
                    TextField(partial(retype, key), save, capitals=False),
                ),
            )
            for key in ("relay", "ice")
        )
        about = html('<p class="aside">{words}</p>', words=pen.say("services.about"))
        button = pen.button("save-services", pen.say("services.save"), save, "button gold")
        return Sheet(pen.say("services.title"), join((about, *fields, button)))

    shell.open(sheet)
