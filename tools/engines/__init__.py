"""Firefox and WebKit, driven by Selenium. `python -m tools.engines` installs what is missing."""
