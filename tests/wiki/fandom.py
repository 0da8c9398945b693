"""A small fandom, written as its editors would write it."""

DECK_PAGE = "Game night/Cards & curses"
CATEGORY = "Category:Marsh beasts"
_BIRTHPLACES = ("Fenwick", "Ashmoor", "Dunmere", "Greyholt", "Otterby", "Núñez Vale", "Highcombe")
PEOPLE = [f"{rank} of {place}" for rank in ("Warden", "Piper") for place in _BIRTHPLACES]
PLACES = [f"{kind} of {place}" for kind in ("Tower", "Ferry") for place in _BIRTHPLACES]
MONSTERS = [f"{kind} of {place}" for kind in ("Eel", "Hag") for place in _BIRTHPLACES]
CARDS = {*PEOPLE, *PLACES, *MONSTERS}
PICTURED = ("Bog Lurker", "Mire Toad", "Reed Wraith")
BEASTS = (*PICTURED, "Shy Newt")

_DECK = "\n".join(
    [
        "These are the cards for our '''game night'''.<!-- keep it tidy -->",
        "== People ==",
        *(f"* '''[[{name}]]''': Owes everybody money.<ref>Book 2</ref>" for name in PEOPLE),
        "== Places ==",
        *(f"* [[Atlas#{name}|{name}]] – Closed on Tuesdays." for name in PLACES),
        "== Monsters ==",
        '{| class="wikitable sortable"\n! Name !! Description',
        *(f"|-\n| [[{name}]] || Bites ''first''." for name in MONSTERS),
        "|}",
        "[[Category:Community]]",
    ]
)


def _article(name):
    picture = f"[[File:{name}.png|thumb|A {name}]]\n" if name in PICTURED else ""
    return f"{picture}The '''{name}''' lives in the marsh. It is damp.\n[[{CATEGORY}]]"


PAGES = {
    DECK_PAGE: _DECK,
    CATEGORY: "Everything that lives in the marsh.",
    **{name: _article(name) for name in BEASTS},
}
