"""What shows before the game has started. The build writes it into the pages."""

from game.ui.languages.entries import Entries

WORDS: Entries = {
    "downloading": "Loading",
    "waking": "Waking the Overlord…",
    "stalled": "The download has stalled. Check your connection.",
    "failed": "The game could not start. Check your connection and try again. If it keeps happening, update your browser or try another one.",
    "unfit": "This browser cannot run the game: it is too old, or WebAssembly is turned off, as in Lockdown Mode. Use an up-to-date Chrome, Edge, Firefox or Safari.",
    "retry": "Try again",
    "nothing": "Nothing happening? Reload the page. If that fails, this browser is too old.",
    "no_script": "This game needs JavaScript.",
    "turn_on": "Turn it on and reload the page.",
    "own_tab": "Open it in its own tab.",
}
