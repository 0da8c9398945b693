"""Signatures for tests with no browser: only who knows the secret can make one that passes."""

from hashlib import sha256

_SECRETS = {}


class FakeSigner:
    def public_key(self, secret):
        key = sha256(f"public {secret}".encode()).hexdigest()
        _SECRETS[key] = secret
        return key

    def sign(self, secret, text):
        self.public_key(secret)
        return sha256(f"{secret} signs {text}".encode()).hexdigest()

    def verify(self, key, text, signature):
        return key in _SECRETS and signature == self.sign(_SECRETS[key], text)


SIGNER = FakeSigner()
