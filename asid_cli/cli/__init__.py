"""The command line: thin commands, and the one pipeline that they all go through."""
