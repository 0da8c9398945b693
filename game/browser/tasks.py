"""Work that goes on in the background."""

import asyncio
from collections.abc import Coroutine
from typing import Any

Task = asyncio.Task[None]

_running: set[Task] = set()  # the loop itself holds a task only weakly


def spawn(work: Coroutine[Any, Any, None]) -> Task:
    """An error goes to `ErrorHandler` at once. Asyncio would wait until nothing held the task."""
    _running.add(task := asyncio.ensure_future(work))
    task.add_done_callback(_finish)
    return task


def _finish(task: Task) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        task.get_loop().call_exception_handler({"message": "A task failed", "exception": error})
