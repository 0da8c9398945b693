from playwright.sync_api import expect

from tests.browser.tapping import reload, tap
from tests.ui.driver import NAMES

ODD_NAMES = ["Íñigo Ångström", "👩‍👩‍👧 Bo", "شهرزاد", "<img src=x> &amp;", '"{name}" \\n']


def typed(page):
    return page.eval_on_selector_all("input", "all => all.map(field => field.value)")


def type_names(page, names):
    tap(page, "name-0")
    for name in names:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")


def tap_without_taking_focus(page, control):
    """As in Safari, where a tap on a button leaves the caret in its field."""
    page.dispatch_event(f"#{control}", "click")


def test_names_show_as_typed_and_are_remembered(open_page):
    page = open_page()
    tap(page, "play")
    type_names(page, ODD_NAMES)
    tap(page, "crown-0", "start", "seat-3")
    expect(page.get_by_role("heading")).to_have_text(f"Explain yourself, {ODD_NAMES[3]}")
    reload(page)
    assert page.locator(".seat-name").all_text_contents() == ODD_NAMES
    expect(page.locator("main img")).to_have_count(0)
    tap(page, "menu", "home", "play")
    assert typed(page) == ODD_NAMES


def test_editing_the_seats_keeps_each_name_with_its_player(open_page):
    page = open_page()
    tap(page, "play")
    page.fill("#name-0", "Olga")
    tap_without_taking_focus(page, "up-1")
    assert typed(page) == ["", "Olga", ""]

    tap(page, "start")
    expect(page.locator("#name-0")).to_be_focused()
    expect(page.locator("#name-0-error")).to_contain_text("empty")

    names = list(NAMES)
    type_names(page, names)
    for focused, removed in ((1, 1), (3, 0), (13, 13)):
        page.focus(f"#name-{focused}")
        tap_without_taking_focus(page, f"remove-{removed}")
        del names[removed]
        assert typed(page) == names

    page.fill("#name-1", "Max")
    tap(page, "up-1", "language-es")
    assert typed(page) == ["Max", names[0], *names[2:]]
