"""Every word that is known, in every language, and the words that are nearly those."""
