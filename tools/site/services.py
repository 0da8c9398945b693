"""The relays and the STUN and TURN servers that a site uses unless a player sets others."""

import json
import os
from dataclasses import asdict

from game.session.rooms.services import BadService, Services
from tools.site.project import BuildError


def from_environment() -> Services:
    try:
        return Services.parse(
            os.environ.get("DARKNESS_RELAY", ""), os.environ.get("DARKNESS_ICE", "")
        )
    except BadService as bad:
        raise BuildError(f"DARKNESS_{bad.setting.upper()} cannot hold {bad.value!r}.") from bad


def as_json(services: Services) -> bytes:
    return json.dumps(asdict(services)).encode()
