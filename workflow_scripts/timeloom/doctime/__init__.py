"""DocTime (Mathur et al., 2022): temporal dependency graphs of documents."""
