"""Reading and writing decks."""
