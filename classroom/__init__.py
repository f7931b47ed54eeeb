"""The Django project: everything in Dédo but the rules of the games."""
