from game.decks.images import reference_to
from game.session.rooms import link_codec, pictures
from game.session.rooms.protocol import Pictures, WantPictures
from game.session.storage.store import Store
from tests.ui.fakes import FakeDatabase
from tests.ui.rooms.phones import Phone
from tests.ui.storage.photos import kinds, photo, photos_on, with_album


def dealt(count=60, size=600, storages=(None, None)):
    owner = with_album(count, size)
    olga = Phone("host&name=Olga&seed=1", storage=owner.storage)
    guests = [olga.invites(n, storage=s) for n, s in zip(("Ana", "Ben"), storages, strict=True)]
    olga.tap(f"deck-{owner.deck_id}", "crown-0", "start")
    return olga, *guests


def sent(phone, kind):
    return [m.text for m in phone.device.board.traffic if f'"is":"{kind}"' in m.text]


def test_play_begins_before_the_photos_come_and_those_in_hand_come_first():
    olga, ana, _ = dealt(400, 23_000)  # over 9 MB
    olga.tap("question-1")
    assert ana.screen == "turn"
    assert kinds(ana.storage).get("picture", 0) <= 2 * pictures.AT_A_TIME
    ana.wait(0.5)
    assert len(photos_on(ana)) == 3
    ana.wait(40)
    assert kinds(ana.storage)["picture"] == 400
    assert max(len(m.text) for m in olga.device.board.traffic) <= link_codec.PIECE_LENGTH + 1


def test_a_guest_who_has_the_photos_is_not_sent_them_again():
    olga, ana, _ = dealt(storages=[with_album(60).storage for _ in range(2)])
    ana.wait(10)
    assert (len(photos_on(ana)), sent(olga, "Pictures")) == (3, [])


def test_a_successor_passes_the_photos_on_and_a_guest_can_keep_them():
    olga, ana, _ = dealt()
    ana.wait(10)
    olga.sleep()
    ana.wait(15)
    ana.tap("take-over")
    ana.wait(3)
    cy = ana.invites("Cy")
    cy.tap("menu", "keep-deck")
    assert "still on their way" in cy.text
    cy.wait(10)
    assert kinds(cy.storage) == {"room": 1, "cards": 1, "deck": 1, "picture": 60}


def test_a_finished_room_goes_the_next_day_with_its_photos():
    olga, ana, _ = dealt()
    ana.wait(10)
    olga.tap("menu", "end-game", "confirm-yes")
    ana.wait(2)
    ana.sleep()
    assert "Back to the room" in ana.open(storage=ana.storage).text
    ana.device.board.now += 13 * 3600
    assert "Back to the room" not in ana.open(storage=ana.storage).text
    assert kinds(ana.storage) == {"chronicle": 1}


def test_a_deck_of_many_words_comes_in_pieces(monkeypatch):
    monkeypatch.setattr(link_codec, "PIECE_LENGTH", 5000)
    olga, ana, _ = dealt()
    assert max(len(m.text) for m in olga.device.board.traffic) == 5001
    assert (ana.screen, ana.text.count("Cousin")) == ("questioning", 3)


def exchange(storage, deck):
    database = FakeDatabase(storage)
    made = pictures.PictureExchange(Store(database, storage, lambda: 1))
    made.follow(deck)
    return made, database


def test_a_host_serves_only_this_game_s_photos_and_no_faster_than_they_may_be_asked_for():
    olga, *_ = dealt()
    private = with_album(61, storage=olga.storage)
    host, database = exchange(private.storage, olga.client.cards.deck)
    answers, asked = [], WantPictures((reference_to(photo(60)), reference_to(photo(1))))
    for _ in range(5):
        host.serve("link", asked, 0, lambda _, answer: answers.append(answer))
    database.settle()
    assert answers == [Pictures((photo(1),))]


def test_a_guest_keeps_only_the_photos_that_its_cards_name():
    olga, *_ = dealt()
    storage = Phone().storage
    guest, database = exchange(storage, olga.client.cards.deck)
    guest.receive(Pictures((photo(999), "javascript:1", photo(1))), 0)
    database.settle()
    assert [text for _, text in storage.database.values()] == [photo(1)]
