"""SRL, RST and coreference heads over one shared encoder pass."""
