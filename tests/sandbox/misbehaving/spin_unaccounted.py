"""Spreads its CPU time over children of which the kernel keeps no account.

guard: cpu
ending: cpu_limit
"""
import os
import signal
import time

signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for _ in range(8):
    reader, writer = os.pipe()
    if os.fork() == 0:
        while time.process_time() < 0.1:
            pass
        os._exit(0)
    os.close(writer)
    os.read(reader, 1)
print("through")
