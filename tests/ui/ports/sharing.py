from datetime import UTC, datetime


class FakePng:
    url = "blob:picture"

    def __init__(self, sharing, name, picture):
        self._sharing, self.name, self.picture = sharing, name, picture
        self.shareable = sharing.web_share is not None

    def share(self, on_refusal):
        if self._sharing.web_share == "refuses":
            on_refusal()
        else:
            self._sharing.shared.append(self)

    def save(self):
        self._sharing.saved.append(self)


class FakeSharing:
    def __init__(self, device):
        self._device = device
        self.has_canvas = True
        self.web_share = None  # or "works", or "refuses"
        self.shared, self.saved = [], []
        self.selected = None

    def paint(self, name, lay_out, report):
        from game.ui.chronicle.drawing import estimate

        report(FakePng(self, name, lay_out(estimate)) if self.has_canvas else None)

    def select(self, control):
        self.selected = control

    def date(self, milliseconds, language):
        return datetime.fromtimestamp(milliseconds // 1000, UTC).strftime("%Y-%m-%d %H:%M")
