"""Whole games over real data channels, and what those channels carried."""

from random import Random

from game.rules.dealing import public_cards
from game.session.room_messages import RoomUpdate
from game.session.rooms.link_codec import LinkCodec
from game.session.rooms.protocol import Cards
from game.session.rooms.records import read_record, read_room_game
from tests.browser.tapping import moves, tap
from tests.rooms.seating import cards, invite_of, play_out, until, until_direct
from tests.rooms.spying import ROUTES, SPY
from tests.session.rooms.test_secrecy import cards_in
from tools.rig.traffic import RECORDER, frames, texts

# A host stores its whole game at every revision, which tells the test what was secret then.
KEEP_SAVES = """{
  window.saves = [];
  const dealt = {}, {put} = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, key) {
    if (this.name === "texts" && key.startsWith("cards:")) dealt[`"${key}"`] = text;
    else if (this.name === "texts" && text.includes('"hosting":true')) {
      saves.push(text.replace(/"cards:[0-9a-f]+"/, (cards) => dealt[cards]));
    }
    return put.call(this, text, key);
  };
}"""


def games_by_revision(host):
    saves = ((read_record(text), text) for text in host.evaluate("saves"))
    games = {record.revision: read_room_game(text, record) for record, text in saves}
    return {revision: game for revision, game in games.items() if game}


def views_sent_to(page):
    line, decks = LinkCodec(0), {}
    for text in texts(page):
        message = line.unpack(text, decks, 0, host=True)
        assert message, f"unreadable: {text}"
        if isinstance(message, Cards):
            decks[message.fingerprint] = message.deck
        elif isinstance(message, RoomUpdate) and message.update:
            yield message
        else:
            assert not list(cards_in(message))


def assert_nothing_leaked(host, seats_by_guest):
    games = games_by_revision(host)
    seeds = {game.state.seed for game in games.values()}
    for guest, seats in seats_by_guest.items():
        everything = b"".join(data for _, data in frames(guest))
        assert not any(seed.encode() in everything for seed in seeds)
        views = list(views_sent_to(guest))
        assert len(views) > moves(host) / 2
        for view in views:
            game = games[view.revision]
            own = [game.state.hands[seat] for seat in seats if seat in game.state.hands]
            known = {*cards_in(own), *cards_in(game.log), *public_cards(game.state.table)}
            assert set(view.update.hands) == seats
            assert set(cards_in(view)) <= known


def test_a_classic_game_with_a_television_leaks_no_hand_or_seed(doorman):
    host = doorman.host("rules=classic&seed=818181818181", init_script=KEEP_SAVES)
    ana = doorman.client(host, "Ana", init_script=RECORDER, locale="es")
    ben = doorman.client(host, "Ben", init_script=RECORDER)
    television = doorman.follow(invite_of(host), viewport=(960, 540), init_script=RECORDER)
    tap(television, "watch")
    until(television, "#lobby")
    until_direct(ana, ben, television)
    tap(host, "crown-0", "start")
    until(ana, ".hand")
    tap(ana, "speak")
    ana.keyboard.type("¡Fue el ganso!")
    ana.keyboard.press("Enter")
    until(television, ".heckle:has-text('¡Fue el ganso!')")
    assert (len(cards(ana)), cards(television)) == (6, [])

    play_out([host, ana, ben, television], Random(1))
    assert_nothing_leaked(host, {ana: {1}, ben: {2}, television: set()})


def test_a_scored_game_forced_through_turn_leaks_no_hand_or_seed(doorman, turn):
    ice = f"{turn.url},turn-only"
    host = doorman.host("rules=scored&seed=818181818181", ice, init_script=KEEP_SAVES)
    ana, ben = (doorman.client(host, name, init_script=SPY + RECORDER) for name in ("Ana", "Ben"))
    until_direct(ana, ben)
    tap(host, "start")

    play_out([host, ana, ben], Random(1))
    assert {*ana.evaluate(ROUTES), *ben.evaluate(ROUTES)} == {"relay"}
    assert_nothing_leaked(host, {ana: {1}, ben: {2}})
