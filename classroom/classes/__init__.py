"""Classes, their pupils and their tablets."""
