"""Starting or resuming a game on one device."""
