class FakeSynthesizer:
    def __init__(self):
        self.lines = []
        self.busy = False

    def say(self, text, language, manner):
        self.lines.append((text, language))

    def hush(self):
        self.busy = False

    def speaking(self):
        return self.busy


class FakeDictation:
    def __init__(self, device):
        self._device = device
        self.available = False
        self.language = None  # while it listens

    def start(self, language, on_words, on_end):
        self.language, self._on_words, self._on_end = language, on_words, on_end

    def stop(self):
        self.language = None

    def hear(self, words):
        self._on_words(words)
        self._device.on_change()

    def end(self, error=""):
        self.language = None
        self._on_end(error)
        self._device.on_change()
