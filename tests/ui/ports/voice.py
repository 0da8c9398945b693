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
