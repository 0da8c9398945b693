"""Linking phones with no internet."""
