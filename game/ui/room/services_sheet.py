"""Setting this device's relays and STUN or TURN servers."""

from functools import partial

from game.session.rooms.services import BadService, Services
from game.ui.frame import Sheet
from game.ui.markup import html, join
from game.ui.pen import Field, Pen
from game.ui.room.invitation import bad_service
from game.ui.shell import Shell


def open_services(shell: Shell) -> None:
    current = shell.settings.services
    typed = {"relay": current.relay, "ice": current.ice}

    def save() -> None:
        try:
            shell.remember(services=Services.parse(typed["relay"], typed["ice"]))
        except BadService as error:
            shell.notify(bad_service(error))
        else:
            shell.close()

    def sheet(pen: Pen) -> Sheet:
        fields = (
            html(
                '<div class="service">{field}<p class="aside">{example}</p></div>',
                example=pen.say(f"services.{key}.example"),
                field=pen.field(
                    f"service-{key}",
                    typed[key],
                    pen.text(f"services.{key}"),
                    Field(partial(typed.__setitem__, key), save, capitals=False),
                ),
            )
            for key in typed
        )
        about = html('<p class="aside">{words}</p>', words=pen.say("services.about"))
        button = pen.button("save-services", pen.say("services.save"), save, "button gold")
        return Sheet(pen.say("services.title"), join((about, *fields, button)))

    shell.open(sheet)
