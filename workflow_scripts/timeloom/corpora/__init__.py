"""Readers of annotated corpora: TDG, TDT, BRAT, TimeML, GUM and PropBank."""
