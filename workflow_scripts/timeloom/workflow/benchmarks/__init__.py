"""Speed and memory, each measured against its baseline in the same job."""
