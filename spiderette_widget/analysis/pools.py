"""Spreads jobs, such as deals to solve, over an executor or over a pool of this machine's cores."""

import os
import secrets
import signal
import sys
import threading
import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TypeVar

from ..errors import OptionError, brief, check_int
from ..rules.deal_numbers import read_deals
from ..rules.deals import check_deal

MAX_DEALS = 5_000_000

_LARGEST_BATCH = 32
# An executor does not say how many workers it has, so give it enough for a large cluster.
_BATCHES_IN_FLIGHT = 1024

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")


def spread(
    waiting: deque[_Job],
    work: Callable[[list[_Job]], list[_Done]],
    collect: Callable[[list[_Done]], None],
    executor: Executor,
    in_flight: int = _BATCHES_IN_FLIGHT,
    *,
    on_killed: Callable[[list[_Job]], None] | None = None,
) -> None:
    """Do the `waiting` jobs. If this raises, it has put back, in front, those not collected.

    `work` is given a batch of jobs, and returns the results of the first one or more.
    `on_killed` takes each batch that a cluster gives up on, and the others then go on.
    """
    batches: dict[Future[list[_Done]], list[_Job]] = {}
    finished: SimpleQueue[Future[list[_Done]]] = SimpleQueue()

    def gather(future: Future[list[_Done]]) -> None:
        if on_killed and _has_killed_workers(future.exception()):
            return on_killed(batches.pop(future))
        results = future.result()
        collect(results)
        waiting.extendleft(reversed(batches.pop(future)[len(results) :]))

    try:
        while waiting or batches:
            while waiting and len(batches) < in_flight:
                # Batches shrink towards the end, so that the workers finish together.
                size = max(1, min(_LARGEST_BATCH, len(waiting) // in_flight))
                jobs = [waiting[index] for index in range(size)]
                future = executor.submit(work, jobs)
                batches[future] = [waiting.popleft() for _ in jobs]
                future.add_done_callback(finished.put)
            # Waiting in short spells lets Ctrl+C through on Windows too.
            with suppress(Empty):
                gather(finished.get(timeout=0.1))
    finally:
        for future in reversed(list(batches)):
            if not future.cancel() and future.done() and not future.exception():
                gather(future)
            else:
                waiting.extendleft(reversed(batches[future]))


def spread_on_own_executor(
    waiting: deque[_Job],
    work: Callable[[list[_Job]], list[_Done]],
    collect: Callable[[list[_Done]], None],
    executor: Executor,
) -> Iterator[_Job]:
    """`spread` on a user's executor. It yields each job that kills its workers even when alone."""
    doubtful: list[_Job] = []
    spread(waiting, work, collect, executor, on_killed=doubtful.extend)
    for job in doubtful:
        deadly: list[_Job] = []
        again = partial(_attempt, secrets.token_hex(8), work)
        spread(deque([job]), again, collect, executor, on_killed=deadly.extend)
        yield from deadly


def _attempt(name: str, work: Callable[[list[_Job]], list[_Done]], jobs: list[_Job]) -> list[_Done]:
    """Dask answers a call that it has seen with the same error, so each attempt has a `name`."""
    return work(jobs)


def _has_killed_workers(error: BaseException | None) -> bool:
    """Dask is optional, and only a program that has loaded it can meet its error."""
    dask = sys.modules.get("distributed")
    return dask is not None and isinstance(error, dask.KilledWorker)


@contextmanager
def keeping(done: Sized, name: str) -> Iterator[None]:
    """Each executor fails with errors of its own, and none may cost the results that are `done`."""
    try:
        yield
    except Exception as error:
        if not (done or isinstance(error, BrokenExecutor | CancelledError | MemoryError)):
            raise
        cause = str(error) or type(error).__name__
        message = f"the {name} is incomplete, because its workers stopped: {cause}"
        warnings.warn(message, RuntimeWarning, stacklevel=4)


def cores() -> int:
    import loky

    count: int = loky.cpu_count()
    return count


@contextmanager
def own_pool(workers: int) -> Iterator[Executor]:
    """Unlike the standard pool's, loky's workers start without running the user's script again."""
    import loky

    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(os.getpid(),))
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def check_pool(executor: Executor | None, workers: int | None) -> int | None:
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not {brief(executor)}; "
            "a Dask client gives one with client.get_executor()"
        )
    if executor and workers is not None:
        raise OptionError("an executor has its own workers, so give one of executor and workers")
    return None if workers is None else check_int("workers", workers, 0, 1024)


def check_deals(deals: Iterable[int | str] | str, purpose: str) -> list[int]:
    if isinstance(deals, str):
        deals = read_deals(deals)
    if isinstance(deals, bytes) or not isinstance(deals, Iterable):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {brief(deals)}")
    most = MAX_DEALS + 1
    given = deals[:most] if isinstance(deals, range) else list(islice(deals, most))
    if not 1 <= len(given) <= MAX_DEALS:
        raise OptionError(f"{purpose} takes from 1 to {MAX_DEALS:,} deals")
    numbers = list(map(check_deal, given))
    number, times = Counter(numbers).most_common(1)[0]
    if times > 1:
        raise OptionError(f"deal {number} is given {times} times, which would skew the counts")
    return numbers


def _start_worker(parent: int) -> None:
    """Ctrl+C is the parent's to handle, and a worker must not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)
