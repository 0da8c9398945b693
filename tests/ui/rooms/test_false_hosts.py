from game.decks.boxes import Box
from game.model.events import Blamed, Said
from game.session.rooms.protocol import Cards
from tests.rules.random_play import BOXES
from tests.ui.rooms.phones import playing


def test_events_about_nobody_are_left_out_of_the_chronicle():
    olga, ana, *_ = playing()
    game = olga.server.game
    game.log += [Said(99, "Boo"), Blamed(1, 99, None)]
    olga.tap("menu", "end-game", "confirm-yes")
    assert ana.screen == "verdict"


def test_a_guest_can_be_put_away_between_a_new_deck_and_its_first_game():
    olga, ana, *_ = playing()
    host = olga.session.host
    [link] = host.links_of(ana.session.credentials.device)
    host.outbox.append((link, Cards.of(BOXES[Box.GREEN])))
    olga.app.wake()
    ana.wait(0)
    ana.app.hidden()
    assert ana.screen == "lobby"
