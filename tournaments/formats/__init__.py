"""Format files: their keys, the built-in ones, and how a file becomes a competition."""
