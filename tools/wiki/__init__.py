"""A real MediaWiki for the tests: Debian's package, SQLite and PHP's own server."""
