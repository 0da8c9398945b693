"""Positions that many rule tests start from. Keywords are those of the tables they are set at."""

from tests.rules.tables import classic_table, scored_table


def ana_speaks(players=4, **options):
    table = classic_table(players, **options)
    table.olga.questions("Ana")
    return table


def ana_pleads(players=4, **options):
    table = classic_table(players, **options)
    table.ana.has_looks(2)
    table.olga.looks_at("Ana")
    return table


def ana_and_ben_bounce(times, players=4):
    """Ana blames first."""
    table = ana_speaks(players)
    for turn in range(times):
        blamer, victim = (table.ben, "Ana") if turn % 2 else (table.ana, "Ben")
        blamer.tells_and_blames(victim)
    return table


def ana_and_ben_plead():
    table = ana_and_ben_bounce(3)
    table.ana.has_looks(2)
    table.ben.has_looks(2)
    table.olga.looks_at_both()
    return table


def ana_is_accused(players=4, **options):
    table = scored_table(players, **options)
    table.olga.accuses("Ana")
    return table


def ana_has_answered(players=4, **options):
    """With a person. The table has yet to react."""
    table = ana_is_accused(players, **options)
    table.ana.answers("person")
    return table


def ben_wants_to_interrupt(players=4, **options):
    table = ana_has_answered(players, **options)
    table.ben.interrupts()
    table.everyone_passes()
    return table


def ana_may_blame(players=4, **options):
    table = ana_has_answered(players, **options)
    table.everyone_passes()
    return table


def ana_has_declined(players=4, **options):
    table = ana_is_accused(players, **options)
    table.ana.declines()
    return table


def falter(table, name):
    """Play a scored round as far as this minion's refusal to answer."""
    if table.awaited != [table.overlord.name]:
        table.everyone_passes()
    table.overlord.accuses(name)
    table.seated(name).declines()


def wither(table, name):
    """Play a whole scored round in which this minion takes a Look."""
    falter(table, name)
    table.seated(name).passes()
