"""The metrics table and its intervals."""
