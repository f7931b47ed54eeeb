"""« Imprimer ma semaine »: all the paper that a week needs, in one print job."""
