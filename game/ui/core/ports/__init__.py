"""What single features ask of the browser. A `Device` has one of each."""
