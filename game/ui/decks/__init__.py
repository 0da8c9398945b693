"""Browsing, making, importing and printing decks."""
