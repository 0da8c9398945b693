"""The rule sets, as pure functions. `game.rules.referee` is the way in."""
