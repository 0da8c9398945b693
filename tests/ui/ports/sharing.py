class FakeSharing:
    def __init__(self, device):
        self._device = device
