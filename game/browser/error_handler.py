"""Catches what nothing else did, so that a fault shows a message rather than a dead page."""

import asyncio
from collections.abc import Callable
from typing import Any, ParamSpec

import js

from game.ui.app.app import App

P = ParamSpec("P")


class ErrorHandler:
    def __init__(self, app: App) -> None:
        self._app = app
        asyncio.get_event_loop().set_exception_handler(self._catch_from_task)

    def guard(self, handler: Callable[P, object]) -> Callable[P, None]:
        def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
            try:
                handler(*args, **kwargs)
            except Exception as error:  # noqa: BLE001
                self._catch(error)

        return guarded

    def _catch_from_task(self, _: object, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            self._catch(error)

    def _catch(self, error: Exception) -> None:
        import traceback

        # The address is left out, since it may hold a room's secret.
        report = f"{js.navigator.userAgent}\n\n{''.join(traceback.format_exception(error))}"
        js.console.error(report)
        self._app.fail(report)
