"""The source of the coach's modules. It works on flat arrays, and allocates nothing."""
