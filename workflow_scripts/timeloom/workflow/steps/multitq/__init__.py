"""Steps that read a graph, generate questions, and train and score their answerers."""
