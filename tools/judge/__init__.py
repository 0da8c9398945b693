"""How the default bot Overlord takes stories and pleas: `python -m tools.judge FILE`."""
