"""The server's side of a tablet: its page, its websocket and its messages."""
