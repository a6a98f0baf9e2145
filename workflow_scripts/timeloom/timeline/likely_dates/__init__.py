"""Each event's likeliest date, which a network chooses among the dates that the text names.

`candidates` lists the choices, `cues` describes them to the network, and `choice` reads its answer.
"""
