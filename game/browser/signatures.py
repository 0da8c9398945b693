"""Digital signatures, from the library in `js/signatures/`."""

from typing import Any

import js


class BrowserSigner:
    def __init__(self, module: Any) -> None:
        self._module = module

    @classmethod
    async def load(cls) -> "BrowserSigner":
        """It came while Python did."""
        return cls(await js.darkness.load("signatures"))

    def public_key(self, secret: str) -> str:
        return str(self._module.publicKey(secret))

    def sign(self, secret: str, text: str) -> str:
        return str(self._module.sign(secret, text))

    def verify(self, key: str, text: str, signature: str) -> bool:
        return bool(self._module.verify(key, text, signature))
