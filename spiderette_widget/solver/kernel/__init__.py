"""The source of the solver's modules. It works on flat arrays, and allocates nothing."""
