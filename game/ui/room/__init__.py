"""The screens of a room, round the table itself."""
