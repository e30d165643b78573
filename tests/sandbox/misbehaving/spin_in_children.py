"""Spreads its CPU time over children.

guard: cpu
ending: cpu_limit
"""
import os
import time

for _ in range(8):
    reader, writer = os.pipe()
    if os.fork() == 0:
        while time.process_time() < 0.1:
            pass
        os._exit(0)
    os.close(writer)
    os.read(reader, 1)
    os.wait()
print("through")
