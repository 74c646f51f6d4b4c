"""The window. It holds no mathematics."""
