"""Accounts, profiles, ratings, clubs and the score pad: their routes and their pages."""
