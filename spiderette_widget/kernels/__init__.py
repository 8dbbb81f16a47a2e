"""What the solver's and the coach's kernels share, and what runs their compiled modules."""
