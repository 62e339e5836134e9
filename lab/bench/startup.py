"""Time to a ready server, and its memory, beside an empty FastAPI app on the same stack."""

import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

RUNS = 5
EMPTY_APP = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/healthz")(lambda: "ok")
uvicorn.run(app, log_level="warning", port=int(sys.argv[-1]))
"""


def start_once(command: list[str], client: httpx.Client) -> tuple[float, float]:
    """Seconds until `/healthz` answers, and megabytes a second later."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start = time.perf_counter()
    with psutil.Popen([*command, str(port)], stdout=subprocess.DEVNULL) as server:
        while True:
            try:
                client.get(f"http://127.0.0.1:{port}/healthz").raise_for_status()
                break
            except httpx.TransportError:
                if server.poll() is not None:
                    raise
                time.sleep(0.02)
        seconds = time.perf_counter() - start
        time.sleep(1)
        memory = sum(p.memory_info().rss for p in [server, *server.children(recursive=True)])
        server.terminate()
    return seconds, memory / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, httpx.Client(trust_env=False) as client:
        database = str(Path(folder, "bench.sqlite"))
        commands = {
            "fairhearts": ["-m", "fairhearts", "serve", "--database", database, "--port"],
            "empty FastAPI": ["-c", EMPTY_APP],
        }
        for name, arguments in commands.items():
            # The first start makes the database and warms the caches.
            _, *runs = (start_once([sys.executable, *arguments], client) for _ in range(RUNS + 1))
            seconds, memory = map(statistics.median, zip(*runs, strict=True))
            print(f"{name:14} ready in {seconds:.2f} s, {memory:.0f} MB")


if __name__ == "__main__":
    main()
