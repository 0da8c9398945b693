"""One reader for each kind of file. Each fills in `Drafts`."""
