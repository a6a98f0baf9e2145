"""Paper: MultiTQ's question generator, graph embeddings, and MultiQA with its baselines."""
