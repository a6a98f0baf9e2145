"""One module per rule. Each has a `main` that reads inputs, calls the library, writes outputs."""
