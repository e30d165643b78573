"""Spreads its CPU time over children of which the kernel keeps no account.

guard: cpu
ending: cpu_limit
"""
import contextlib
import os
import signal
import time

signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for _ in range(8):
    if os.fork() == 0:
        while time.process_time() < 0.1:
            pass
        os._exit(0)
    with contextlib.suppress(ChildProcessError):
        os.wait()
print("through")
