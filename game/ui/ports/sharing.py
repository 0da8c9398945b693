"""Handing a picture or a file to other apps."""

from typing import Protocol


class Sharing(Protocol): ...
