"""Fetching a file from another site, within limits, and finding out why that failed."""

from typing import Any

import js
from pyodide.ffi import JsException

from game.ui.core.ports.deck_tools import FETCH_SECONDS, Failure, FailureCause


async def fetch(url: str, limit: int) -> bytes | Failure:
    signal = js.AbortSignal.timeout(1000 * FETCH_SECONDS)
    try:
        response = await _request(url, signal, "cors")
    except JsException:
        return Failure(FailureCause.FORBIDDEN if await _is_there(url, signal) else _outage(signal))
    if not response.ok:
        return Failure(FailureCause.HTTP, response.status)
    try:
        content = await _body(response, limit)
    except JsException:
        return Failure(_outage(signal))
    return Failure(FailureCause.TOO_BIG) if content is None else content


def _request(url: str, signal: Any, mode: str, method: str = "GET") -> Any:
    # "no-cache" asks the server whether its page has changed, as an editor's just has.
    return js.fetch(
        url,
        method=method,
        mode=mode,
        signal=signal,
        cache="no-cache",
        credentials="omit",
        referrerPolicy="no-referrer",
    )


async def _body(response: Any, limit: int) -> bytes | None:
    """None past the limit. The bytes are counted as they come, since a header may not tell."""
    if not response.body:
        return b""
    reader, content = response.body.getReader(), bytearray()
    while not (chunk := await reader.read()).done:
        content += chunk.value.to_bytes()
        if len(content) > limit:
            await reader.cancel()
            return None
    return bytes(content)


async def _is_there(url: str, signal: Any) -> bool:
    """A browser gives one error for every cause, so the server is asked if it is there at all."""
    try:
        await _request(url, signal, "no-cors", "HEAD")
    except JsException:
        return False
    return True


def _outage(signal: Any) -> FailureCause:
    if signal.aborted:
        return FailureCause.SLOW
    return FailureCause.UNREACHABLE if js.navigator.onLine else FailureCause.OFFLINE
