"""Steps that build and score timelines, and pack their models."""
