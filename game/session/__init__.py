"""Running a game for one or more devices. Messages and the time go in; messages come out."""
