"""`bridge.py PACKAGE` greets, then answers each JSON line {name, args} by timing that function of the package's driver."""

import asyncio
import inspect
import json
import os
import sys
import time
from importlib import import_module, metadata
from importlib.util import find_spec

# The peers print as they work, which must not end up among the answers.
answers, sys.stdout = sys.stdout, sys.stderr


def send(answer):
    print(json.dumps(answer), file=answers, flush=True)


async def serve(driver):
    for line in sys.stdin:
        request = json.loads(line)
        work = getattr(driver, request["name"])
        cpu, started = time.process_time(), time.perf_counter()
        result = work(*request["args"])
        if inspect.isawaitable(result):
            result = await result
        ms = 1000 * (time.perf_counter() - started)
        send({"ms": ms, "cpuMs": 1000 * (time.process_time() - cpu), "result": result})


def main(package):
    try:
        version = metadata.version(package)
    except metadata.PackageNotFoundError:
        return send(None)
    if litellm := find_spec("litellm"):
        # It comes with Headroom and ships tiktoken's vocabularies, which would otherwise be downloaded.
        os.environ["TIKTOKEN_CACHE_DIR"] = f"{litellm.submodule_search_locations[0]}/litellm_core_utils/tokenizers"
    env, started = dict(os.environ), time.perf_counter()
    driver = import_module(f"drivers.{package.replace('-', '_')}")
    load_ms = 1000 * (time.perf_counter() - started)
    send({"version": version, "loadMs": load_ms, "python": sys.executable, "env": env})
    asyncio.run(serve(driver))


main(sys.argv[1])
