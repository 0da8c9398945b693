"""A finished game's record, its awards and the evening's tally."""
