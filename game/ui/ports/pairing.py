"""Linking to another device by codes that are scanned or pasted."""

from typing import Protocol


class Pairing(Protocol): ...
