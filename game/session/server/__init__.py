"""The one authority over a room and its game, whether it has one device or many."""
