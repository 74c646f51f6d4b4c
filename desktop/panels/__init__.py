"""One panel for each topic, on the base in `base.py`."""
