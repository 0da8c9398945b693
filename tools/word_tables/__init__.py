"""Makes `game/bots/tables/`. Only somebody who adds a language or changes the method needs it."""
