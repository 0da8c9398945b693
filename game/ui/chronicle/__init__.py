"""The chronicle and the evening's tally."""
