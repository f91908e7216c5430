"""The rules that the two games share, and the shape that each takes for the layers above."""
