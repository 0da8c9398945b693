"""Immutable values: cards, the table, hands, moves and events."""
