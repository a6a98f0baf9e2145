"""What the Snakemake workflow runs: its steps, their wiring, the report and the benchmarks."""
