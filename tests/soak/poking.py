"""Using a tab that has been fed something damaged. Its screens must still draw."""

from tests.soak.mutations import MARKUP


def poke(tab, chance, taps=8, straying=0.4):
    for _ in range(taps):
        check_page(tab)
        onward = [control for control in tab.onward if control in tab.controls]
        if controls := onward if onward and chance.random() > straying else tab.controls:
            tab.tap(chance.choice(controls))
        tab.wait(0.3)
    check_page(tab)


def check_page(tab):
    assert tab.screen
    assert MARKUP not in tab.html, "text became markup"
