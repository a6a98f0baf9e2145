"""The people, bodies and things that documents name: within one document, and across a folder."""
