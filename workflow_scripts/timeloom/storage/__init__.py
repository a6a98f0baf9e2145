"""Tables, model files and sources on disk."""
