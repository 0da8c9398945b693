"""Yes, Your Darkness! A party game of excuses and blame."""
