"""Work spread over every core, by processes that never outlive the command."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing.process import BaseProcess
from typing import NoReturn, TypeVar, cast

from ishido_retro.cli.shared import Terminated
from ishido_retro.play.errors import IshidoError

T = TypeVar("T")
U = TypeVar("U")

_TASKS_PER_CORE = 4
_MOST_WORKERS_ON_WINDOWS = 61
_THREAD_STACK = 1 << 19  # bytes; the usual 8 MiB each would use up a small `ulimit -v`


def on_every_core(work: Callable[[T], U], tasks: Iterable[T]) -> Generator[U, None, None]:
    """The results in order, with only a few tasks in hand. Closing it ends the workers."""
    cores = _core_count()
    try:
        with ExitStack() as at_the_end:
            at_the_end.callback(threading.stack_size, threading.stack_size(_THREAD_STACK))
            usual_handler = signal.signal(signal.SIGTERM, _raise_terminated)
            at_the_end.callback(signal.signal, signal.SIGTERM, usual_handler)
            pool = at_the_end.enter_context(ProcessPoolExecutor(cores, initializer=_begin_work))
            at_the_end.callback(_kill_workers)  # or the pool would wait for their tasks
            yield from _in_order(pool, work, tasks, _TASKS_PER_CORE * cores)
    except BrokenExecutor:
        raise IshidoError("a worker process was killed, so the rest is not played") from None
    except OSError as error:
        raise IshidoError(f"cannot start the worker processes: {error.strerror}") from None


def _in_order(
    pool: Executor, work: Callable[[T], U], tasks: Iterable[T], most_in_hand: int
) -> Iterator[U]:
    waiting: deque[Future[U]] = deque()
    try:
        for task in tasks:
            with _signals_put_off():
                waiting.append(pool.submit(work, task))
            while waiting and (waiting[0].done() or len(waiting) > most_in_hand):
                yield waiting[0].result()  # one that fails stays, so none after it is given
                waiting.popleft()
    except (IshidoError, BrokenExecutor):
        yield from (future.result() for future in waiting)
        raise
    yield from (future.result() for future in waiting)


@contextmanager
def _signals_put_off() -> Iterator[None]:
    """Submitting may start workers, and a signal raised amid that is lost or breaks the pool."""
    arrived: list[int] = []
    usual_handlers = {
        number: signal.signal(number, lambda number, _: arrived.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in usual_handlers.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)


def _raise_terminated(*_: object) -> NoReturn:
    raise Terminated


def _kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> NoReturn:
    """A command that is killed outright cannot end its workers itself."""
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)
