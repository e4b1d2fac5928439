"""Club results: tables for people, and data for programs."""
