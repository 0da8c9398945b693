"""A private network with a real relay and TURN server: `python -m tools.rig COMMAND...`."""
