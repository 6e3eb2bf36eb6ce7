"""Script: unpack the newest conda-forge package that matches SPEC into FOLDER."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway
from rattler.networking import Client
from rattler.package_streaming import download_and_extract


async def download(spec: str, folder: Path) -> None:
    gateway = Gateway(cache_dir=folder / "channel")
    found = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
    newest = max(record for records in found for record in records)
    await download_and_extract(Client(), newest.url, folder, newest.sha256)


if __name__ == "__main__":
    asyncio.run(download(sys.argv[1], Path(sys.argv[2])))
    os._exit(0)  # skips the interpreter's shutdown, where rattler's threads can crash
