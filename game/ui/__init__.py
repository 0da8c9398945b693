"""The interface: screens as functions from what a device knows to HTML."""
