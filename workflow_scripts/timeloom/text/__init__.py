"""Documents, corpus readers and syntax."""
