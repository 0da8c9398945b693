"""Rooms: one game across several devices, any of which may vanish."""
