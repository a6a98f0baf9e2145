"""Steps that prepare Temporal NLI and TimeQA, and train and score their readers."""
