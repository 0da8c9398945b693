from game.session.rooms.audio import Microphone

_DIALLERS = {}


class FakeAudio:
    """Lines open once offer and answer have crossed, unless either end is `unroutable`."""

    def __init__(self):
        self.microphone, self.permission = Microphone.OFF, Microphone.ON
        self.held = self.loud = self.unroutable = self.transmitting = self.monstrous = False
        self.lines, self.volumes, self.services = {}, {}, None

    @property
    def talking(self):
        return self.loud and self.transmitting

    @property
    def hears(self):
        """The volume of each other end that is sending."""
        ends = {line: far for line, (far, _) in self.lines.items() if self.is_open(line)}
        return {far: self.volumes.get(line, 1) for line, far in ends.items() if far.transmitting}

    def open(self):
        self.microphone = self.permission

    def close(self):
        self.microphone, self.lines, self.transmitting = Microphone.OFF, {}, False

    def transmit(self, *, on, monstrous):
        self.transmitting, self.monstrous = on and self.microphone is Microphone.ON, monstrous

    def dial(self, line, services, offer):
        self.services = services
        _DIALLERS[self.description(line)] = self, line
        self.lines[line] = _DIALLERS[offer] if offer else (None, None)

    def description(self, line):
        return f"{id(self)} {line}"

    def accept(self, line, answer):
        self.lines[line] = _DIALLERS[answer]

    def is_open(self, line):
        far, far_line = self.lines[line]
        joined = far is not None and far.lines.get(far_line) == (self, line)
        return joined and not (self.unroutable or far.unroutable)

    def set_volume(self, line, volume):
        self.volumes[line] = volume

    def hang_up(self, line):
        del self.lines[line]
