"""What this device has stored, and its backup."""
