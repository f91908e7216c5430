"""Followers: their tags, cost and moves, the inserts that they are made from, and going with their leader."""
