"""What each screen shows, made from a viewer's view and nothing else."""
