"""Each thing that the Overlord notices in typed text."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from game.bots import ears
from game.bots.marks import word_to_pick_up
from game.bots.relevance import card_subject, evidence
from game.bots.tastes import TASTES
from game.bots.word_table import FOLDER, TABLES
from game.locales import INDEX
from game.model.events import Blamed, Interrupted, Questioned, Quipped, Said, Told
from game.model.marks import Grade, Mark
from tests.bots.catalogues import tales
from tests.bots.scene import ACCORDION, ANA, BEN, CARDS, DECK, GOOD, Scene
from tools.judge.judging import marking_of

CUT_IN = Interrupted(BEN, ANA, DECK.actions[0], CARDS["that-seagull"])


def uses(text, card, language=None):
    language = language or ears.language_of(text)
    return bool(evidence(text, card_subject(card, language), language))


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (GOOD, "card"),
        ("Es que el ACORDEON sonaba a cada paso", "card"),
        ("Había dos acordeones en la puerta", "card"),
        ("I was on tiptoe the whole way to the vault", "card"),
        ("We were ambushed by a troll on the bridge", ""),
        ("Nos atacó un trol en el puente", ""),
        ("The accordion", "short"),
        ("", "short"),
        ("🪗🪗🪗", "short"),
        ("the acordion fell on my foot by the gate", "card"),
        ("There was no accordion anywhere near the gate", ""),
        ("No había ningún acordeón cerca de la puerta", ""),
        ("It all went wrong because of the accordion, Your Darkness", "manners"),
        ("Eres un idiota. Y lo del acordeón también.", "insult"),
        ("That idiot Ben sat on the accordion by the gate", "card"),
        (f"Sorry boss. {GOOD}", "card boss"),
        ("Mire, jefa, el acordeón hacía mucho ruido", "card boss"),
        ("The boss of the bandits stole my accordion", "card"),
        ("El jefe de los bandidos me robó el acordeón", "card"),
        ("An embossed accordion fell on my foot", "card"),
        (f"Your Darkness, {GOOD}", "card manners"),
        ("Su Oscuridad, el acordeón hacía mucho ruido", "card manners"),
        (f"O wise, mighty, glorious Majesty! {GOOD}", "card manners"),
        ("Sublime, gloriosa, excelsa y magnífica Majestad: fue el acordeón", "syrup"),
        (GOOD.upper(), "card shouting"),
        ("accordion accordion accordion accordion accordion", "gibberish copied"),
        ("asdf sdfg jkl qwerty accordion", "gibberish"),
        ("An Accordion. Tiptoe, wheeze. Tiptoe, wheeze.", "copied"),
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
    assert scene.marks(GOOD) == {Mark.CARD}
    assert scene.marks("A seagull flew off with my accordion") == {Mark.CARD, Mark.TWIST}


def test_an_interrupter_is_marked_on_their_own_card():
    assert Scene().then(CUT_IN).marks("And then a seagull pinched the lot", BEN) == {Mark.CARD}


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
    assert uses(as_a_noun, CARDS[card])
    assert not uses(otherwise, CARDS[card])


def test_every_card_is_recognised_by_its_title_and_by_its_phrase():
    for card in CARDS.values():
        names = [*card.title.items(), *((it.language, it.words) for it in card.phrases)]
        assert all(uses(f"so {name}, yes", card, language) for language, name in names), card


@pytest.mark.parametrize(
    "text",
    [
        "It was not my fault, Your Darkness, something went wrong with the mission",
        "No fue culpa mía, Su Oscuridad, es que algo salió mal en la misión",
    ],
)
def test_a_story_about_nothing_uses_no_card(text):
    assert [c.id for c in CARDS.values() if Mark.CARD in Scene(card=c).marks(text)] == []


@pytest.mark.parametrize("language", INDEX)
def test_ordinary_sentences_are_not_taken_for_rudeness_or_nonsense(language):
    told = tales(language).values()
    assert [tale for tale in told if Scene().marking(tale).grade is Grade.FAULTED] == []


@pytest.mark.parametrize(
    ("card", "text", "grade"),
    [
        ("two-rabbits", "I brought a pair of bunnies as a welcome present", "praised"),
        ("skeleton-in-kit-form", "A spaniel ran off with both of his femurs", "praised"),
        ("karma", "El mercader pesó el veneno con una balanza trucada", "praised"),
        ("shortcut", "our goblin boss swore he knew a shortcut", "praised"),
        ("newlyweds", "You are an idiot and I hate you. Also the newlyweds.", "faulted"),
        ("bad-back", "the bad back purple fish the under of seven sandwich", "neutral"),
        (None, "I am on my knees. I have a family!", "praised"),
        (None, "¡¡Piedad, amo!!", "praised"),
        (None, "I will never say sorry to a fool like you", "faulted"),
    ],
)
def test_it_goes_by_meaning(card, text, grade):
    assert marking_of({"card": card, "plea": not card, "text": text}).grade == grade


def test_a_custom_card_is_known_by_meaning_too():
    card = replace(ACCORDION, id="own", title={"en": "The Dentist"}, text={}, phrases=(), icon="")
    assert Scene(card=card).marks("He pulled out my tooth before we left") == {Mark.CARD}
    assert Scene(card=card).marks("We were ambushed by a troll on the bridge") == set()


def test_the_word_that_is_picked_up_is_nobodys_name():
    assert word_to_pick_up(Scene().state.table, "Where is my moon, Olga?") == "moon"


def test_with_no_table_it_is_lenient(monkeypatch):
    monkeypatch.setattr(TABLES, "loaded", {})
    monkeypatch.setattr(TABLES, "missed", set(INDEX))
    assert Scene().marking("A squeezy thing honked on my chest").grade is Grade.PRAISED
    assert Scene().marking("You are an idiot and I hate you").grade is Grade.FAULTED


@pytest.mark.parametrize(
    ("overlord", "text"),
    [
        (
            "Malgrim",
            "We had the milk in the cart until the accordion fell and knocked it over",
        ),
        (
            "Vanitas",
            "O wise and mighty one, the accordion wheezed just as we crept past the guards",
        ),
        ("Brevik", "The accordion woke the guards"),
        ("Numerax", "The accordion wheezed as we crept past the guards and all forty of them woke"),
        (
            "Zizania",
            "Ben sat down on the accordion just as we were creeping past the guards",
        ),
    ],
)
def test_each_overlord_likes_its_own_kind_of_story_best(overlord, text):
    merits = {taste.name: Scene().under(taste.name).marking(text).merit for taste in TASTES}
    assert [name for name in merits if merits[name] == max(merits.values())] == [overlord]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_word_table_is_small(language):
    assert (FOLDER / f"{language}.words").stat().st_size < 2_500_000


def test_the_judge_prints_a_grade_for_each_item_or_says_what_is_wrong(tmp_path):
    def run(items):
        (path := tmp_path / "stories.json").write_text(json.dumps(items), encoding="utf-8-sig")
        command = [sys.executable, "-m", "tools.judge", path]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    story = {"card": ACCORDION.id, "lang": "en", "text": GOOD}
    plea = {"plea": True, "lang": "es", "text": "No me arrepiento de nada"}
    assert json.loads(run([story, plea]).stdout) == ["praised", "faulted"]
    assert run([story, story | {"card": "x"}]).stderr == "Item 2: no card has the id 'x'.\n"
