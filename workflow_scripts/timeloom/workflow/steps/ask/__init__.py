"""Steps that score and time `ask`, and train its relation encoder."""
