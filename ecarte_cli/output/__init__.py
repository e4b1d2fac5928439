"""Results to text. Each command has a `View`, which `formats` writes in any format."""
