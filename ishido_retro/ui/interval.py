"""Tells when it is time to do something again, such as to look for another window's work."""


class Interval:
    def __init__(self, every_ms: int = 1000) -> None:
        self._every_ms, self._waited_ms = every_ms, 0

    def has_passed(self, elapsed_ms: int) -> bool:
        self._waited_ms += elapsed_ms
        if self._waited_ms < self._every_ms:
            return False
        self._waited_ms = 0
        return True
