"""What the games share: characters, events, look-up by name, and errors."""
