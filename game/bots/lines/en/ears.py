"""What the Overlord listens for."""

from game.bots.lines.book import Ears

EARS = Ears(
    common="""
        a about after again all already also always am an and another any anyone anything are as at
        away back be because been before being big both but by came can come could day did didn do
        does doesn don done down each else even ever every everyone everything face far fault few
        first for from get go goes going gone good got had has hasn have having he head her here
        him his how i if in into is isn it its just kept knew know knows last left let like little
        ll look looks lot made make many may me mission more most much must my never new next no
        nobody not nothing now of off on once one only or other our out over own please quite re
        really right said same saw say says see she should side so some somebody someone something
        sorry still such take than that the their them then there these they thing think this those
        though three through time to told too took two until up us ve very want wants was wasn way we
        well went were what when where which while who whole whose why will with without won would
        wrong yes you your darkness overlord
    """,
    determiners="a an the their his her its that this enemy final s",
    my="my",
    boss=r"boss|bossman|bro",
    flattery=r"your (?:darkness|\w+ness|grace)|majest\w+|magnificen\w+|glorious|mighty|wise"
    r"|radiant|sublime|supreme|almighty|exalted|illustrious|excellency|eminence|sire|master"
    r"|mistress|my (?:lord|lady|liege)|dark (?:lord|lady|one)|great one|unworthy|humbl[ey]",
    apology=r"please|sorry|mercy|forgive\w*|spare|beg|begging|pardon|apolog\w+|implore|pity",
)
