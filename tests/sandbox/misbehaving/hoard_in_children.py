"""Holds 20 MiB in each of five children.

guard: memory
ending: memory_limit
"""
import os
import time

for _ in range(5):
    if os.fork() == 0:
        hoard = b"x" * (20 << 20)
        time.sleep(1)
        os._exit(0)
for _ in range(5):
    os.wait()
print("through")
