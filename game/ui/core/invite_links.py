"""Invite links, and the services that a room uses.

Everything in an invite is in its fragment, which browsers never send to the web server.
"""

from typing import NamedTuple
from urllib.parse import urlencode

from game.session.rooms.keys import is_device_id, is_secret
from game.session.rooms.services import BadService, Services
from game.ui.core.address import Address
from game.ui.core.shell import Shell
from game.ui.core.url_parameters import bad_service

CODE_DRAFT = "room-code"  # kept until it has led to a room, so that a slip in it can be mended


class Invite(NamedTuple):
    secret: str = ""
    pin: str = ""  # the id of the host, which is a hash of its key
    ticket: str = ""


def room_place(invite: Invite, services: Services, record_id: str = "") -> str:
    """With `record_id`, it also says which of this browser's records a reload should open."""
    keys = {"key": invite.pin, "ticket": invite.ticket}
    details = {**keys, "relay": services.relay, "ice": services.ice, "me": record_id}
    return urlencode({"room": invite.secret, **{k: v for k, v in details.items() if v}}, safe=":/,")


def invite_link(shell: Shell, invite: Invite, services: Services) -> str:
    return f"{shell.device.site_url()}#{room_place(invite, services)}"


def pasted_invite(text: str) -> Address | None:
    """People paste whole messages, so any word may be the link."""
    addresses = (Address(place=word.partition("#")[2]) for word in text.split())
    return next((address for address in addresses if address.asked("room") is not None), None)


def services_for(shell: Shell, address: Address) -> Services | None:
    """The URL's, then this device's, then the site's. None, with a notice, if the URL's are bad."""
    try:
        asked = Services.parse(address.asked("relay") or "", address.asked("ice") or "")
    except BadService as error:
        shell.notify(bad_service(error))
        return None
    # An invite says all that the host uses, so a guest's own settings must not override it.
    own = Services() if address.asked("room") else shell.settings.services
    return asked.over(own).over(shell.device.site_services())


def read_invite(address: Address) -> Invite | None:
    """None if it is missing or has been cut short."""
    secret, pin = address.asked("room") or "", address.asked("key")
    whole = is_secret(secret) and (pin is None or is_device_id(pin))
    return Invite(secret, pin or "", address.asked("ticket") or "") if whole else None
