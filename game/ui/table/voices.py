"""Bots' lines and the narrator's, read aloud."""

from game.locales import FALLBACK
from game.model.bots import Personality
from game.model.events import Quipped
from game.ui.core.ports.speech import VoiceStyle
from game.ui.core.shell import Shell
from game.ui.table.controller import TableController

_NARRATOR = VoiceStyle(pitch=0.7, rate=1.05)
_OVERLORD = VoiceStyle(pitch=0.3, rate=0.9)
_STYLES = {
    Personality.TOADY: VoiceStyle(pitch=1.6, rate=1.05),
    Personality.BRAGGART: VoiceStyle(pitch=0.8, rate=1.0),
    Personality.CLERK: VoiceStyle(pitch=1.1, rate=1.1),
    Personality.WRECK: VoiceStyle(pitch=1.9, rate=1.3),
    Personality.DIMWIT: VoiceStyle(pitch=0.6, rate=0.85),
}


def read_aloud(controller: TableController, line: Quipped) -> None:
    shell, table = controller.shell, controller.table
    bot = next((player.bot for player in table.players if player.seat == line.seat), None)
    style = _STYLES[bot] if bot and line.seat != table.overlord else _OVERLORD
    if shell.settings.voices and not shell.settings.muted:
        wanted = shell.language.code
        code = wanted if wanted in line.text else next(iter(line.text), FALLBACK)
        shell.device.voice.say(shell.language.of(line.text), code, style)


def narrate(shell: Shell, sentence: str) -> None:
    if shell.settings.narrator and not shell.settings.muted:
        shell.device.voice.say(sentence, shell.language.code, _NARRATOR)
