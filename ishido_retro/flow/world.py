"""What the flow takes from outside: the date, the time and chance."""

import os
import time
from datetime import date

from ishido_retro.play.rules.deals import DEAL_COUNT


class World:
    def today(self) -> date:
        if hasattr(time, "tzset"):  # or a change of time zone would wait for a restart
            time.tzset()
        return date.today()

    def day(self) -> str:
        """Today, as it is stored."""
        return self.today().isoformat()

    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def stopwatch_ms(self) -> float:
        """Read a clock that is only for timing work."""
        return time.perf_counter() * 1000

    def random_deal(self) -> int:
        return int.from_bytes(os.urandom(8)) % DEAL_COUNT

    def new_identity(self) -> str:
        return os.urandom(8).hex()
