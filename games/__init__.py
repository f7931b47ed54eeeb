"""The rules of the games and the number work in them. Private to Dédo, like every module below."""
