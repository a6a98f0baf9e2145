"""From documents to dated events, facts and a page to read them on.

`building.build_timeline` divides the files into `shards`, and `parsing` reads each shard.
`analysis` lists the `stages`, which fill in one `document` object under one of two `policies`.
`joining` streams the shards to `folder`, which writes the `tables`,
the `exports` and the `viewer`'s page.
"""
