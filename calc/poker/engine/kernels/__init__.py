"""The compiled loops. Each releases the GIL while it runs, and is portable C."""
