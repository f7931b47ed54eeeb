"""« La fiche »: a lesson, as a page to read and to print."""
