"""The supervisor, which need not start a worker again where the answer can keep no state."""

import os
import sys

import supervisor

if __name__ == "__main__":
    out = sys.argv[1]
    reloads = ["--reloads"] if os.path.exists(f"{out}/stateless") else []
    supervisor.main([*reloads, "--manifest", f"{out}/manifest.json", f"{out}/worker"])
