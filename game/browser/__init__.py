"""The only code that touches the browser: the page, storage, sound, the clock and entropy."""
