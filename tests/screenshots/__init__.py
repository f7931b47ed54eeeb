"""The README's and the guide's screenshots: real pages, with invented pupils and simulated play."""

# Only shown, as a laptop's address on a school's Wi-Fi would be. The browser stays on loopback.
SHOWN_ADDRESS = "http://192.168.1.20:8000"
