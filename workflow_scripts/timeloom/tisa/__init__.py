"""Time-Transformer (DocTime §4), and the two tasks that test it."""
