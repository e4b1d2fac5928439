"""Old-écarté results: tables for people, and data for programs."""
