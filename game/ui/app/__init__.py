"""The whole interface: events come in, and an address leads to a page."""
