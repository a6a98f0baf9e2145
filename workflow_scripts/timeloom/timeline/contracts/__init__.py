"""A contract's own dates and parties, by rules over its wording. In doubt, they abstain."""
