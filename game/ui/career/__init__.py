"""Somebody's career alone with bots, and the mission of the day."""
