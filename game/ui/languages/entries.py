"""The shape of a catalogue."""

Entries = dict[str, str | tuple[str, ...]]
