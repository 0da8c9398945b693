"""Avatars are numbers. The interface has a face for each."""

from collections.abc import Iterable

AVATAR_COUNT = 20


def free_avatar(taken: Iterable[int], after: int = -1) -> int:
    used = set(taken)
    candidates = ((after + step) % AVATAR_COUNT for step in range(1, AVATAR_COUNT + 1))
    return next((avatar for avatar in candidates if avatar not in used), 0)
