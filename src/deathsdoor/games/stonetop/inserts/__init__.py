"""Past the Door: Revenant, Ghost and Thrall."""
