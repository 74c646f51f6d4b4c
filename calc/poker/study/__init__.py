"""Views of a deal beyond its equity. Each is a topic of its own."""
