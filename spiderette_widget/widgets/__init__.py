"""The notebook widgets: traits in, calls on the model, traits out."""
