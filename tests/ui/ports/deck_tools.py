class FakeDeckTools:
    def __init__(self, device):
        self._device = device
