from game.ui.core.ports.pairing import Camera
from tests.session.pairing.wifi import FakeConnections, Radio


class FakePairing:
    """Set `permission` to how the camera should fare."""

    def __init__(self, device):
        self._device = device
        self.radio = Radio(device.network)
        self.permission = Camera.ON
        self._connections = None
        self._sighting = None

    def connections(self):
        if self._connections:
            self._connections.close_all()
        self._connections = FakeConnections(self.radio)
        return self._connections

    def camera(self):
        return self.permission

    def reset_camera(self):
        self._sighting = None

    def take_sighting(self):
        sighting, self._sighting = self._sighting, None
        return sighting

    def see(self, text):
        assert "<qr-camera" in self._device.page, "no camera is running"
        self._sighting = text
        self._device.network.on_wake()
