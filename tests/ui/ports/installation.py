class FakeInstallation:
    def __init__(self, device):
        self._device = device
        self.offline, self.offer, self.outdated = "none", "none", False
        self.prompts = self.renewals = 0
        self.playing = False

    def install(self):
        self.prompts += 1
        self.offer = "none"

    def renew(self):
        self.renewals += 1

    def set_playing(self, *, playing):
        self.playing = playing
