"""The rules of club écarté."""
