class FakeStaging:
    def __init__(self):
        self.effects = []
        self.music = None

    def show(self, effect):
        self.effects.append(effect)

    def play_music(self, music):
        self.music = music
