"""Installing, updates and playing offline."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "offline.saving": "Saving for offline play…",
    "offline.ready": "Ready to play offline",
    "offline.failed": "Not yet saved for offline play",
    "install.short_name": "Darkness!",
    "install.button": "Install",
    "install.title": "Put it on your Home Screen",
    "install.share": "Tap Share, the square with an arrow. It may be under the ••• menu.",
    "install.add": "Scroll down and choose Add to Home Screen.",
    "install.open": "Open it from there while online, and wait for “Ready to play offline”.",
    "install.why": "Safari forgets a site after a week without a visit, but never an installed one. The installed game starts with no saves, so export any decks that you want to bring.",
}
