"""Cootie: a race to build a bug with one die."""
