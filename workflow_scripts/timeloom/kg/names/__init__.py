"""The names of a graph's entities: their words, and the other ways in which people say them."""
