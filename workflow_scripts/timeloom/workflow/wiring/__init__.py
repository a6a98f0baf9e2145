"""What the Snakefile needs to turn a step into a job."""
