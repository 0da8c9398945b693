"""House rules: what a table may turn on or off."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class HouseRules:
    """Each field is a switch, worded at `setup.NAME`. Its default is also that of older saves."""

    first_round: bool = field(default=True, metadata={"rules": ("classic",)})
