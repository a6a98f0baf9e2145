"""The rules whose outputs `--cache` may share. They download or preprocess, and train nothing."""

CACHEABLE_RULES = ("fetch_source", "parse_syntax", "encode_documents", "encode_questions")
