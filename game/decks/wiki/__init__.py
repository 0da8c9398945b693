"""Wikitext, and the API of MediaWiki."""
