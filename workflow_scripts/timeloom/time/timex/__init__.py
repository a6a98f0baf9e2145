"""Time expressions: finding them in text, and their TimeML values. No model is needed."""
