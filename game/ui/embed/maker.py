"""The snippet maker: choices, a preview, and the code with the steps to follow."""

from functools import partial
from zlib import crc32

from game.locales import INDEX
from game.ui.core.address import HOME
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.embed.form import Form
from game.ui.embed.options import Mode, is_loopback
from game.ui.embed.snippets import Platform, Snippets
from game.ui.widgets.choices import described, group
from game.ui.widgets.common_buttons import language_buttons

_PAUSE_SECONDS = 0.6  # in typing, before the preview is loaded again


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
        self._previewed = self._form.options
        return None

    def redraw_key(self) -> object:
        return self._previewed

    def draw(self, pen: Pen) -> Screen:
        shell = self._shell
        body = html(
            '<div class="setup maker"><header class="bar">{home}<h1>{title}</h1>{language}</header>'
            '<div class="setup-body">{form}{preview}{code}</div></div>',
            home=pen.tool("back", Icon.ARROW, pen.text("menu.home"), partial(shell.go, HOME)),
            title=pen.say("maker.title"),
            language=language_buttons(pen, shell, "link"),
            form=self._form.draw(pen),
            preview=box("maker-preview", self._preview(pen)),
            code=box("setup-options", self._platforms(pen), self._steps(pen)),
        )
        return Screen("embed", body)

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
        options = (
            pen.option(
                f"embed-for-{platform}",
                described(pen, f"maker.{platform}"),
                partial(setattr, self, "_platform", platform),
                chosen=platform is self._platform,
            )
            for platform in Platform
        )
        return group(pen.say("maker.platform"), box("pairs", *options))

    def _steps(self, pen: Pen) -> Html:
        site, options = self._shell.device.site_url(), self._form.options
        readers = INDEX.get(options.language, INDEX[pen.language.code])
        invitation = readers["poster.from_card"].format(title=readers["title"])
        codes = Snippets(site, options, invitation).steps(self._platform)
        steps = join(self._step(pen, number, code) for number, code in enumerate(codes, 1))
        warning = html('<p class="error">{words}</p>', words=pen.say("maker.local"))
        return group(
            pen.say("maker.steps"),
            html('<ol class="maker-steps">{steps}</ol>', steps=steps),
            warning if is_loopback(site) else NOTHING,
        )

    def _step(self, pen: Pen, number: int, code: str) -> Html:
        words = pen.say(f"maker.{self._platform}.{number}")
        if not code:
            return html("<li><p>{words}</p></li>", words=words)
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
