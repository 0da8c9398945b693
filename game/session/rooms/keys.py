"""A room's secret and short code, and a device's token."""

import re
from hashlib import blake2b

from game.session.messages import DeviceId
from game.session.rooms.network import Channel

# No I, L, O or U, which are misread or spell things.
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILU", "011V", "- ")
CODE_LENGTH = 8


def _digest(purpose: bytes, text: str, size: int) -> bytes:
    return blake2b(text.encode(), digest_size=size, person=purpose).digest()


def is_secret(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{32}", text) is not None


def device_id(token: str) -> DeviceId:
    """Public, so that any new host can check a token without having been told it."""
    return _digest(b"device", token, 10).hex()


def is_public_key(token: str) -> bool:
    """A token from before devices had keys is a shorter one, and is itself the secret."""
    return re.fullmatch(r"[0-9a-f]{64}", token) is not None


def is_device_id(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{20}", text) is not None


def browser_mark(identity: str, founder: DeviceId) -> str:
    """It differs from room to room, so that it cannot be used to follow anybody."""
    return _digest(b"mark", f"{identity} {founder}", 6).hex() if identity else ""


def code_of(secret: str, ticket: str = "") -> str:
    letters = _digest(b"code", secret + ticket, CODE_LENGTH)
    return "".join(_CODE_LETTERS[letter % len(_CODE_LETTERS)] for letter in letters)


def read_code(typed: str) -> str | None:
    code = typed.strip().upper().translate(_LOOKALIKES)
    return code if len(code) == CODE_LENGTH and set(code) <= set(_CODE_LETTERS) else None


def spell_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def secret_channel(secret: str) -> Channel:
    return f"secret-{secret}"


def code_channel(code: str) -> Channel:
    return f"code-{code}"


def fingerprint(text: str) -> str:
    return _digest(b"deck", text, 6).hex()
