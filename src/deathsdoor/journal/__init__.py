"""A campaign's file: one SQLite database, holding an append-only journal and the records that it leads to."""
