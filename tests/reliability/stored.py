"""Looking into a running server's database from outside, with no help from Dédo."""

import sqlite3
from contextlib import closing

import psycopg

from tests.serving import PATIENCE


def connection_to(server):
    """Outside any transaction until told otherwise."""
    if url := server.environment.get("DATABASE_URL"):
        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(server.data / "dedo.sqlite3", timeout=PATIENCE, isolation_level=None))


def query(server, statement):
    with connection_to(server) as connection:
        return connection.execute(statement).fetchall()


def everything_played(server):
    models = ("session", "table", "seat", "event", "answer")
    return [query(server, f"SELECT * FROM play_sessions_{model} ORDER BY id") for model in models]
