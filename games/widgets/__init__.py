"""What boards are made of. Each widget is drawn by its namesake in `static/tablet/widgets/`."""
