"""The code that puts the game on each kind of site.

Options arrive percent-encoded, so `&` is the one character left that needs a site's own escaping.
"""

import json
from dataclasses import dataclass
from enum import StrEnum
from string import Template
from urllib.parse import urlsplit

from game.ui.core.markup import escape
from game.ui.embed.options import EmbedOptions, Mode, inert

TITLE = "Yes, Your Darkness!"
# With these the game can save, open a tab, download and print. It can still not touch the page.
_SANDBOX = (
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
    " allow-downloads allow-modals"
)
_ALLOW = "clipboard-write; screen-wake-lock"
_STYLE = "width:100%;border:0"

# In ES5, since older MediaWikis refuse a site script that is any newer.
_SITE_SCRIPT = Template("""\
// $title
mw.hook('wikipage.content').add(function (content) {
  content.find('.darkness-game').each(function () {
    var frame = document.createElement('iframe');
    frame.title = '$title';
    frame.height = this.getAttribute('data-height');
    frame.loading = 'lazy';
    frame.style.cssText = '$style';
    frame.setAttribute('sandbox', '$sandbox');
    frame.setAttribute('allow', '$allow');
    frame.src = '$page?' + this.getAttribute('data-options');
    window.addEventListener('message', function (event) {
      if (event.source === frame.contentWindow && event.data.type === 'height') {
        frame.height = event.data.height;
      }
    });
    this.textContent = '';
    this.appendChild(frame);
  });
});""")


class Platform(StrEnum):
    HTML = "html"
    SCRIPT = "script"
    WIDGETS = "widgets"
    IFRAMETAG = "iframetag"
    DOKUWIKI = "dokuwiki"
    LINK = "link"


@dataclass(frozen=True)
class Snippets:
    site: str
    options: EmbedOptions
    invitation: str  # the words of a link

    @property
    def frame_url(self) -> str:
        return f"{self._page}?{self.options.options()}"

    @property
    def link_url(self) -> str:
        if self.options.mode is Mode.CARD:
            return self.frame_url
        return f"{self._root}?{self.options.options(framed=False)}"

    def steps(self, platform: Platform) -> tuple[str, ...]:
        """The code to paste at each step. The catalogues say where it goes."""
        match platform:
            case Platform.HTML:
                return (_iframe(escape(self.frame_url), str(self.options.height)),)
            case Platform.SCRIPT:
                return self._site_script()
            case Platform.WIDGETS:
                return self._widget()
            case Platform.IFRAMETAG:
                return self._iframe_tag()
            case Platform.DOKUWIKI:
                size = f"100%,{self.options.height}px"
                return "", "{{url>" + f"{self.frame_url} {size} noborder|{TITLE}" + "}}"
            case Platform.LINK:
                return self._wiki_link, self.link_url

    @property
    def _root(self) -> str:
        site = urlsplit(self.site)
        return f"{site.scheme}://{site.netloc}{inert(site.path, safe='/%')}"

    @property
    def _page(self) -> str:
        return f"{self._root}embed.html"

    @property
    def _wiki_link(self) -> str:
        return f"[{self.link_url} {self.invitation}]"

    def _site_script(self) -> tuple[str, str]:
        script = _SITE_SCRIPT.substitute(
            title=TITLE, style=_STYLE, sandbox=_SANDBOX, allow=_ALLOW, page=self._page
        )
        # The link is what a reader sees where the script does not run.
        return script, (
            f'<div class="darkness-game" data-options="{escape(self.options.options())}"'
            f' data-height="{self.options.height}">{self._wiki_link}</div>'
        )

    def _widget(self) -> tuple[str, str]:
        """The site is fixed in the widget, so that whoever may edit a page can frame no other."""
        options, height = (f"<!--{{${name}|escape:'html'}}-->" for name in ("options", "height"))
        return (
            f"<includeonly>{_iframe(f'{self._page}?{options}', height)}</includeonly>",
            "{{#widget:Darkness|" + f"options={self.options.options()}|"
            f"height={self.options.height}" + "}}",
        )

    def _iframe_tag(self) -> tuple[str, str]:
        """The extension takes no title and no `allow`, and a width only in pixels."""
        return json.dumps({"domains": [urlsplit(self.site).hostname]}), (
            f'<iframe src="{escape(self.frame_url)}" height="{self.options.height}"'
            f' style="{_STYLE}"></iframe>'
        )


def _iframe(src: str, height: str) -> str:
    return (
        f'<iframe src="{src}" title="{TITLE}" height="{height}" style="{_STYLE}" loading="lazy"'
        f' sandbox="{_SANDBOX}" allow="{_ALLOW}"></iframe>'
    )
