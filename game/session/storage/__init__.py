"""What a device keeps, and how."""
