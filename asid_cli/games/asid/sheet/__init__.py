"""A character: what its file holds, how one is made, and how it is shown."""
