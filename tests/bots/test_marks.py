"""Each thing that the Overlord notices in typed text."""

import pytest

from game.bots import reading
from game.bots.marks import Mark
from game.locales import INDEX
from game.model.events import Blamed, Interrupted, Questioned, Quipped, Said, Told
from tests.bots.catalogues import tales
from tests.bots.scene import ACCORDION, ANA, BEN, CARDS, DECK, GOOD, Scene

CUT_IN = Interrupted(BEN, ANA, DECK.actions[0], CARDS["that-seagull"])


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (GOOD, "card"),
        ("Es que el ACORDEON sonaba a cada paso", "card"),
        ("Había dos acordeones en la puerta", "card"),
        ("I was on tiptoe the whole way there", "card"),
        ("We were ambushed by a troll on the bridge", "no_card"),
        ("Nos atacó un trol en el puente", "no_card"),
        ("The accordion", "card short"),
        ("", "no_card short"),
        ("🪗🪗🪗", "no_card short"),
        (" ".join([GOOD, *(f"and{n}" for n in range(31))]), "card long"),
        (f"Sorry boss. {GOOD}", "card boss"),
        ("Mire, jefa, el acordeón hacía mucho ruido", "card boss"),
        ("The boss of the bandits stole my accordion", "card"),
        ("El jefe de los bandidos me robó el acordeón", "card"),
        ("An embossed accordion fell on my foot", "card"),
        (f"Your Darkness, {GOOD}", "card manners"),
        ("Su Oscuridad, el acordeón hacía mucho ruido", "card manners"),
        (f"O wise, mighty, glorious Majesty! {GOOD}", "card syrup"),
        ("Sublime, gloriosa y magnífica Majestad: fue el acordeón", "card syrup"),
        (GOOD.upper(), "card shouting"),
        ("accordion accordion accordion accordion accordion", "card gibberish copied"),
        ("asdf sdfg jkl qwerty accordion", "card gibberish"),
        ("An Accordion. Tiptoe, wheeze. Tiptoe, wheeze.", "card copied"),
        ("We had the milk until the accordion knocked it over", "card mission"),
        ("El acordeón nos tiró toda la leche", "card mission"),
    ],
)
def test_a_story_is_marked(text, marks):
    assert Scene().marks(text) == set(map(Mark, marks.split()))


@pytest.mark.parametrize(
    "heard",
    [
        Said(ANA, GOOD),
        Said(BEN, "the banana wheezed just as we crept past the guards!"),
        Quipped(BEN, {"en": f"Well: {GOOD}.", "es": "Pues eso."}),
    ],
)
def test_a_story_that_anyone_has_told_is_a_repeat(heard):
    assert Mark.REPEATED in Scene(earlier=[heard]).marks(GOOD)


def test_an_exact_copy_is_never_forgotten():
    others = [Said(BEN, f"word{n}") for n in range(100)]
    assert Mark.REPEATED in Scene(earlier=[Said(ANA, GOOD), *others]).marks(GOOD)


def test_a_new_story_with_the_same_card_is_no_repeat():
    text = "The guards made us play the accordion until dawn"
    assert Scene(earlier=[Said(ANA, GOOD)]).marks(text) == {Mark.CARD}


def test_words_before_the_card_are_not_marked_for_it_but_count_towards_it():
    scene = Scene(card=None)
    assert scene.marks(GOOD) == set()
    scene.then(Said(ANA, GOOD), Told(ANA, ACCORDION))
    assert scene.marks("and here it is, as you can see") == {Mark.CARD}


def test_words_just_after_the_blame_still_belong_to_the_card():
    assert Scene().then(Blamed(ANA, BEN, None)).marks(GOOD) == {Mark.CARD}


def test_an_afterthought_is_marked_only_for_its_manner():
    scene = Scene().then(Said(ANA, GOOD))
    assert scene.marks("Ben did it") == set()
    assert scene.marks("Honest, boss") == {Mark.BOSS}


def test_an_interrupting_card_should_be_worked_in():
    scene = Scene().then(CUT_IN)
    assert scene.marks(GOOD) == {Mark.CARD, Mark.NO_TWIST}
    assert scene.marks("A seagull flew off with my accordion") == {Mark.CARD, Mark.TWIST}


def test_an_interrupter_is_marked_on_their_own_card():
    assert Scene().then(CUT_IN).marks("And then a seagull took the lot", BEN) == {Mark.CARD}


def test_words_out_of_turn_are_chatter():
    assert Scene().marks(GOOD, BEN) == {Mark.CHATTER}
    assert Scene().then(Questioned(BEN), Questioned(3)).marks(GOOD) == {Mark.CHATTER}


@pytest.mark.parametrize(
    ("card", "as_a_noun", "otherwise"),
    [
        ("wishing-well", "I fell down a well", "It was going well"),
        ("bad-back", "I hurt my back", "We came back"),
        ("thing", "Se rompió la cosa", "Fue poca cosa"),
    ],
)
def test_a_common_word_names_a_card_only_as_a_noun(card, as_a_noun, otherwise):
    assert reading.uses(as_a_noun, CARDS[card])
    assert not reading.uses(otherwise, CARDS[card])


def test_every_card_is_recognised_by_its_title_and_by_its_phrase():
    for card in CARDS.values():
        names = [*card.title.values(), *(phrase.words for phrase in card.phrases)]
        assert all(reading.uses(f"so {name}, yes", card) for name in names), card


@pytest.mark.parametrize(
    "text",
    [
        "It was not my fault, Your Darkness, something went wrong with the mission",
        "No fue culpa mía, Su Oscuridad, es que algo salió mal en la misión",
    ],
)
def test_a_story_about_nothing_uses_no_card(text):
    assert [card.id for card in CARDS.values() if reading.uses(text, card)] == []


@pytest.mark.parametrize("language", INDEX)
def test_ordinary_sentences_are_not_taken_for_rudeness_or_nonsense(language):
    told = tales(language).values()
    assert [tale for tale in told if reading.is_gibberish(tale) or reading.calls_boss(tale)] == []
