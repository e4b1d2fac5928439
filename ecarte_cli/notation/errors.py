"""Text that cannot be read."""


class Unreadable(Exception):
    """`at` is an offset into the text that was being read."""

    def __init__(self, code: str, at: int, message: str) -> None:
        super().__init__(message)
        self.code, self.at, self.message = code, at, message
