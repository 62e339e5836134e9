"""Queries for accounts, results, ratings, clubs and score pads."""
