"""Steps that every lane shares: downloads, summaries and the report."""
