"""Tokenised documents and the annotation layers over them, which every document model reads."""
