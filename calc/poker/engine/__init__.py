"""The equity engine: Python that prepares and divides the work, over the compiled loops in `kernels`."""
