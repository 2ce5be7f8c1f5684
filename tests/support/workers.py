"""Control over when a worker's answer reaches the window, so that no test depends on the machine's speed."""

import threading
from contextlib import contextmanager
from itertools import islice

from splendor.play.worker import Job

PATIENCE = 60  # Seconds. Only a broken test waits so long.


class HeldJob:
    """A job that is paused with its first answer worked out but not yet handed over.

    On release that answer lands even if the job was cancelled meanwhile, as it can when the two threads race.
    """

    def __init__(self, job, work):
        self._job, self._work = job, work
        self.ready, self._released = threading.Event(), threading.Event()

    def run(self, stop):
        self._stop = stop
        try:
            answers = iter(self._work(stop))
            first = list(islice(answers, 1))
        finally:
            self.ready.set()
        if not self._released.wait(PATIENCE):
            raise TimeoutError("The job was never released.")
        self._job.answers.extend(first)
        yield from answers

    @property
    def cancelled(self):
        return self._stop.is_set()

    def release(self):
        """Let it run to its end."""
        self._released.set()
        self._job.wait()
        assert not self._job.failed


class Workers:
    """Every job is finished as soon as it is begun, unless it is begun while `holding`."""

    def __init__(self, monkeypatch):
        self._holding, self._all_held = None, []
        self._start = Job.__init__
        monkeypatch.setattr(Job, "__init__", lambda job, work: self._begin(job, work))

    @contextmanager
    def holding(self):
        """Gives a list, which collects a HeldJob for each job that is begun in the block."""
        self._holding = []
        try:
            yield self._holding
        finally:
            self._holding = None

    def release_all(self):
        for held in self._all_held:
            held.release()

    def _begin(self, job, work):
        if self._holding is None:
            self._start(job, work)
            job.wait()
            return
        held = HeldJob(job, work)
        self._holding.append(held)
        self._all_held.append(held)
        self._start(job, held.run)
        assert held.ready.wait(PATIENCE)
