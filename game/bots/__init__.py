"""Bots: a view in, a move and a line of speech out."""
