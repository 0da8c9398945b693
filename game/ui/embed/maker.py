"""The snippet maker: choices, a preview, and the code with the steps to follow."""

from functools import partial
from zlib import crc32

from game.locales import INDEX
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.embed.form import Form
from game.ui.embed.options import MAX_ADDRESS, Mode, is_loopback
from game.ui.embed.snippets import Platform, Snippets
from game.ui.widgets.common_buttons import home_bar
from game.ui.widgets.layout import described, group, warning

_PAUSE_SECONDS = 0.6  # in typing, before an address is read and the preview is loaded again


class MakerPage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._form = Form(shell)
        self._platform = Platform.HTML
        self._previewed = self._form.options
        self._copied = ""

    def catch_up(self) -> float | None:
        due = self._form.typed_at + _PAUSE_SECONDS
        if self._shell.device.now() < due:
            return due
        self._form.own_cards.catch_up()
        self._previewed = self._form.with_cards
        return None

    def redraw_key(self) -> object:
        return self._previewed

    def draw(self, pen: Pen) -> Screen:
        if checking := self._form.own_cards.checking(pen):
            return checking
        bar = home_bar(pen, self._shell, pen.say("maker.title"))
        preview = box("maker-preview", self._preview(pen))
        code = box("setup-options", self._platforms(pen), self._steps(pen))
        body = html(  # with an id, so that the screen of cards does not inherit its scrolling
            '<div id="maker-body" class="setup-body">{parts}</div>',
            parts=join((self._form.draw(pen), preview, code)),
        )
        return Screen("embed", box("setup maker", bar, body))

    def _preview(self, pen: Pen) -> Html:
        options = self._previewed
        # Each address gets a new frame, since changing one's `src` would add to Back's history.
        frame = html(
            '<iframe id="preview-{key}" class="preview-{size}" src="embed.html?{options}"'
            ' title="{title}"></iframe>',
            key=crc32(options.options().encode()),
            size="card" if options.mode is Mode.CARD else "game",
            options=options.options(),
            title=pen.text("maker.preview"),
        )
        return group(pen.say("maker.preview"), frame)

    def _platforms(self, pen: Pen) -> Html:
        labels = {platform: described(pen, f"maker.{platform}") for platform in Platform}
        options = pen.options(
            "embed-for", labels, self._platform, partial(setattr, self, "_platform")
        )
        return group(pen.say("maker.platform"), box("pairs", options))

    def _steps(self, pen: Pen) -> Html:
        site, options = self._shell.device.site_url(), self._form.with_cards
        readers = INDEX.get(options.language, INDEX[pen.language.code])
        invitation = readers["poster.from_card"].format(title=readers["title"])
        snippets = Snippets(site, options, invitation)
        if len(snippets.frame_url) > MAX_ADDRESS:
            too_long = warning(pen.say("maker.too_long", limit=MAX_ADDRESS))
            return group(pen.say("maker.steps"), too_long)
        codes = snippets.steps(self._platform)
        steps = join(self._step(pen, number, code) for number, code in enumerate(codes, 1))
        local = warning(pen.say("maker.local"), role="") if is_loopback(site) else NOTHING
        return group(pen.say("maker.steps"), tag("ol", steps, classes="maker-steps"), local)

    def _step(self, pen: Pen, number: int, code: str) -> Html:
        words = pen.say(f"maker.{self._platform}.{number}")
        if not code:
            return tag("li", tag("p", words))
        copied = code == self._copied
        return html(
            '<li><p id="step-{number}">{words}</p><pre id="snippet-{number}" data-snippet'
            ' tabindex="0" role="group" aria-labelledby="step-{number}" translate="no">{code}</pre>'
            "{copy}</li>",
            number=number,
            words=words,
            code=code,
            copy=pen.button(
                f"copy-{number}",
                pen.say("frame.copied" if copied else "frame.copy"),
                partial(self._copy, code),
                "button" if copied else "button gold",
                picture=Icon.DONE if copied else Icon.COPY,
            ),
        )

    def _copy(self, code: str) -> None:
        shell = self._shell

        def report(copied: bool) -> None:
            if copied:
                self._copied = code
                shell.device.announce(shell.language.pattern("frame.copied"))
            else:
                shell.notify(Notice("maker.not_copied"))

        shell.device.copy(code, report)
