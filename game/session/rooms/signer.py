"""What a room needs in order to sign and to check. Keys and signatures are in hex."""

from typing import Protocol


class Signer(Protocol):
    def public_key(self, secret: str) -> str: ...

    def sign(self, secret: str, text: str) -> str: ...

    def verify(self, key: str, text: str, signature: str) -> bool: ...
