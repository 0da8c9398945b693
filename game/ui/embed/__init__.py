"""The game in another site's page."""
