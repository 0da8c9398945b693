"""Phones on one Wi-Fi, where no relay answers.

olga, ana, ben = paired(3)
"""

from game.session.rooms.network import Progress
from tests.ui.driver import NAMES
from tests.ui.rooms.phones import Phone


class Offline(Phone):
    def reload(self):
        self.port.stuck = Progress.RELAYS
        super().reload()

    def open(self, url="", **options):
        return Offline(url, self.device.board, **options)


def radio(phone):
    return phone.device.pairing.radio


def shown(phone):
    """The text of the QR code on its screen."""
    phone.wait(0.1)
    return phone._fact("pair-code")  # noqa: SLF001


def scan(phone, text):
    phone.device.pairing.see(text)
    phone.wait(0.5)


def swap_codes(host, guest):
    scan(guest, shown(host))
    scan(host, shown(guest))


def offering(query=""):
    host = Offline(f"host&name=Olga&seed=1&{query}")
    host.tap("pair")
    host.wait(0.1)
    return host


def replying(host, name, offer=None):
    """A new phone that has scanned the host's code. With no name it asks to be a TV."""
    guest = Offline("", host.device.board)
    guest.tap("join", "scan")
    scan(guest, offer or shown(host))
    if name:
        guest.type("name", name, enter=True)
    else:
        guest.tap("watch")
    return guest


def pair(host, name):
    guest = replying(host, name)
    scan(host, shown(guest))
    return guest


def paired(count=4, query=""):
    host = offering(query)
    guests = [pair(host, name) for name in NAMES[1:count]]
    host.tap("back")
    return [host, *guests]


def paired_game(count=4, rules="classic"):
    """Olga is the Overlord."""
    phones = paired(count, f"rules={rules}")
    phones[0].tap("crown-0", "start")
    phones[0].wait(1)
    return phones


def vanish(phone):
    radio(phone).move(in_range=False)
    phone.sleep()


def links(phones):
    return {phone.link for phone in phones}
