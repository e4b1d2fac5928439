"""The rules of old écarté."""
