"""TComplEx and its relatives: the models, their training, and ranking for completion."""
