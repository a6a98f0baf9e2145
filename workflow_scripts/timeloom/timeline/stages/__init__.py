"""The stages that `analysis.STAGES` lists. Each sets its own fields of an `Analysis`."""
