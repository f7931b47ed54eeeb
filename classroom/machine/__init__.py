"""The computer that Dédo runs on: its data folder, disk, network, time zone, logs and chance."""
