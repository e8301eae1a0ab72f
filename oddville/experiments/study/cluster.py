"""Runs a study on Ray. Workers share no disk: a job carries its town, and a result carries its run."""

import importlib.util
import logging
import math
import os
import secrets
import site
import socket
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError, OddvilleError
from oddville.experiments.study.worker import Finished, Job, Plugins, RemoteWorker, WorkerSettings, is_local
from oddville.models.interface import DEFAULT_MODEL

_QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO": "0"}
_SECONDS_TO_CONNECT = 10

_log = logging.getLogger(__name__)


@contextmanager
def _environment(changes: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in changes}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


@contextmanager
def private_cluster() -> Iterator[None]:
    """Ray, first imported and started in here, stays on loopback, wants a token and asks nothing outside."""
    with tempfile.TemporaryDirectory() as home:
        # Without this file Ray asks cloud metadata services where it is, even with usage statistics off.
        (Path(home) / "ray_bootstrap_config.yaml").write_text("{}")
        changes = {
            "HOME": home,
            "USERPROFILE": home,
            "PYTHONUSERBASE": site.getuserbase(),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
        }
        with _environment({**_QUIET, **changes}):
            yield


def _check_reachable(address: str) -> None:
    """Ray itself retries a wrong address for many minutes."""
    if address == "auto":
        return
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise InputError(f"--ray-address: expected HOST:PORT, ray://HOST:PORT or auto, not '{address}'.")
    try:
        socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_CONNECT).close()
    except OSError as error:
        raise InputError(f"--ray-address: nothing answers at {address} ({error}).") from error


def check_ray(address: str | None) -> None:
    if importlib.util.find_spec("ray") is None:
        raise InputError('--workers and --ray-address need Ray. In a checkout: pip install ".[ray]"')
    if address:
        _check_reachable(address)


def run_on_ray(
    jobs: Iterator[Job], total: int, settings: WorkerSettings, workers: int | None, address: str | None
) -> Iterator[Finished]:
    """Yields each job's result as it comes. With an address and no `workers`, each node gets one."""
    if workers and not address and (first := next(jobs, None)):
        # Before the cluster's environment hides the home folder, and the models in it.
        jobs, workers = chain([first], jobs), _that_fit(workers, first, settings)
    home = {} if address else {name: str(Path.home()) for name in ("HOME", "USERPROFILE")}
    with ExitStack() as stack:
        stack.enter_context(_environment(_QUIET) if address else private_cluster())
        import ray

        stack.callback(ray.shutdown)
        local = {"num_cpus": workers, "include_dashboard": False, "object_store_memory": 200_000_000}
        try:
            ray.init(
                address or "local", logging_level="ERROR", log_to_driver=False, **({} if address else local)
            )
        except (ConnectionError, RuntimeError, ray.exceptions.RayError) as error:
            raise InputError(f"Ray did not start: {error}") from error
        resources = ray.cluster_resources()
        nodes = sum(node["Alive"] and node["Resources"].get("CPU", 0) >= 1 for node in ray.nodes())
        count = min(workers or nodes, total, int(resources.get("CPU", 0)))
        if not count:
            raise InputError(f"The Ray cluster at {address} has no CPU for a worker.")
        gpus = resources.get("GPU", 0)
        # Ray renumbers the GPUs that it hands out, so a worker that is told which to use asks for none.
        is_chosen = (settings.device or "").strip().lower().startswith(("cpu", "cuda:"))
        share = 1 / math.ceil(count / gpus) if gpus and not is_chosen else 0
        kind = ray.remote(RemoteWorker).options(num_cpus=1, num_gpus=share, scheduling_strategy="SPREAD")
        plugins = Plugins.of_this_process(ray.cloudpickle.dumps)
        yield from _deal(ray, lambda: kind.remote(settings, home, plugins), count, jobs)


def _that_fit(workers: int, job: Job, settings: WorkerSettings) -> int:
    """Each worker holds a model of its own."""
    name = job.setup["scenario"]["model"] or DEFAULT_MODEL
    if settings.loader or settings.own_model or not is_local(name):
        return workers
    from oddville.models.weights import copies_that_fit

    copies = copies_that_fit(name, settings.device)
    if copies < workers:
        _log.warning("The free memory holds %d of %s, so that many workers are started.", copies, name)
    return min(copies, workers)


def _deal(ray: Any, hire: Any, count: int, jobs: Iterator[Job]) -> Iterator[Finished]:
    idle = [hire() for _ in range(count)]
    busy: dict[Any, tuple[Any, Job]] = {}
    while True:
        while idle and (job := next(jobs, None)):
            worker = idle.pop()
            busy[worker.run.remote(job)] = worker, job
        if not busy:
            return
        (ready,), _ = ray.wait(list(busy))
        worker, job = busy.pop(ready)
        try:
            finished = ray.get(ready)
        except ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, OddvilleError):
                raise error.cause from None
            finished = Finished(job.arm, job.seed, error=f"{type(error.cause).__name__}: {error.cause}")
        except ray.exceptions.RayError as error:
            finished = Finished(
                job.arm, job.seed, error=f"The worker died: {str(error).strip().splitlines()[-1]}"
            )
            ray.kill(worker)
            worker = hire()
        idle.append(worker)
        yield finished
