"""Reading a class list. Only first names, initials, sections and class names leave this package."""
