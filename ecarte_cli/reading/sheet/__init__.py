"""Rows to passages: CSV, the header, and what a row says in each layout."""
