class FakeEmbedding:
    """Set `active`, and reload the tab, to play as if from embed.html."""

    def __init__(self, device):
        self.active = False
        self.pop_ups = True
        self.posts, self.tabs, self.links_shown = [], [], []

    def post(self, event, facts):
        self.posts.append({"event": event, **facts})

    def open_tab(self, url):
        (self.tabs if self.pop_ups else self.links_shown).append(url)
        return self.pop_ups
