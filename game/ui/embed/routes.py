"""Which page an address leads to."""

from game.ui.core.address import EMBED, Address
from game.ui.core.shell import Page, Shell
from game.ui.embed.full_size import CARRIED


def page_at(shell: Shell, address: Address) -> Page | None:
    if address.place.startswith(CARRIED):
        from game.ui.embed.arrival import carried_page

        return carried_page(shell, address.place.removeprefix(CARRIED))
    from game.ui.embed.maker import MakerPage

    if EMBED not in shell.visited:
        shell.visited[EMBED] = MakerPage(shell)
    return shell.visited[EMBED]
