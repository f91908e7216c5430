"""The command line: parse, call the table, show. It holds no rules."""
