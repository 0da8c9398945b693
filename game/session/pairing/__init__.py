"""Linking devices with no relay. It does no I/O."""
