import pytest

from game.decks.checking import finished
from game.decks.custom import Credit
from game.decks.drafts import Draft, Drafts
from game.decks.joining import as_type, joined
from game.decks.limits import MAX_CARDS
from game.decks.pictures.matching import stock
from game.decks.problems import Code, Refused
from game.model.cards import CardType


def reading(name, *titles, **fields):
    found = Drafts(name, source=Credit(name, f"https://wiki.example/{name}", "CC BY-SA"))
    for title in titles:
        found.add(Draft({"": title}, **fields))
    return finished(found)


def test_a_card_in_two_decks_is_dealt_once_but_a_decks_own_twins_stay():
    deck = joined([reading("A", "Orc", "Orc", "Elf").deck, reading("B", "ELF", "Ent").deck])
    assert [card.title["en"] for card in deck.excuses] == ["Orc", "Orc", "Elf", "Ent"]
    assert (deck.name, deck.source) == (
        "A · B",
        Credit("A; B", "https://wiki.example/A", "CC BY-SA"),
    )


def test_cards_whose_ids_clash_are_all_kept():
    deck = joined([reading(name, f"{name}一", f"{name}二").deck for name in "甲乙丙"])
    assert len({card.id for card in deck.excuses}) == 6


def test_the_limit_is_on_the_whole():
    half = range(MAX_CARDS // 2 + 1)
    with pytest.raises(Refused) as refusal:
        joined([reading(name, *(f"{name} {n}" for n in half)).deck for name in "AB"])
    assert refusal.value.problem.code is Code.TOO_MANY_CARDS


def test_a_new_type_changes_only_an_icon_that_stood_for_the_old_one():
    before = reading("A", "Zzyzx", "Sword", type="person")
    vague, sword = as_type(before, CardType.PLACE).deck.excuses
    assert {vague.type, sword.type} == {CardType.PLACE}
    assert vague.icon in stock(CardType.PLACE)
    assert sword.icon == before.deck.excuses[1].icon
