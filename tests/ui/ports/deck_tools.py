from game.ui.core.ports.deck_tools import MAX_PHOTOS, Failure, FailureCause, File, Photo


class FakeDeckTools:
    """`web` maps an address to its body or Failure. Nothing is fetched until `answer`."""

    def __init__(self, device):
        self._device = device
        self._files, self._images, self._waiting = {}, {}, []
        self.web, self.fetched, self.printed, self.pastes = {}, [], [], {}

    def on_file(self, control, limit, report):
        self._files[control] = (limit, report)

    def on_images(self, control, report):
        self._images[control] = report

    def on_paste(self, control, report):
        self.pastes[control] = report

    def fetch(self, url, limit, report):
        self.fetched.append(url)
        self._waiting.append((url, limit, report))

    def clear_field(self, control):
        assert f'id="{control}"' in self._device.page

    def print(self):
        self.printed.append(self._device.page)

    # What people and servers do

    def give_file(self, control, name, content):
        limit, report = self._files[self._shown(control)]
        report(File(name, content) if len(content) <= limit else Failure(FailureCause.TOO_BIG))
        self._device.on_change()

    def give_image(self, control, outcome):
        self.give_images(control, {"photo.jpg": outcome})

    def give_images(self, control, outcomes):
        """By the name of each one's file."""
        report, total = self._images[self._shown(control)], len(outcomes)
        read = outcomes if total <= MAX_PHOTOS else {"": Failure(FailureCause.TOO_BIG)}
        for number, (name, outcome) in enumerate(read.items(), 1):
            report(Photo(name, outcome, number, total))
            self._device.on_change()

    def answer(self):
        while self._waiting:
            url, limit, report = self._waiting.pop(0)
            body = self.web.get(url, Failure(FailureCause.HTTP, 404))
            too_big = isinstance(body, bytes) and len(body) > limit
            report(Failure(FailureCause.TOO_BIG) if too_big else body)
            self._device.on_change()

    def _shown(self, control):
        assert f'<input type="file" id="{control}"' in self._device.page
        return control
