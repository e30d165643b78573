"""Holds 40 MiB itself and 28 MiB in pipes.

guard: memory
ending: memory_limit
"""
import os
import time

hoard = b"x" * (40 << 20)
for _ in range(448):
    reader, writer = os.pipe2(os.O_NONBLOCK)
    os.write(writer, bytes(1 << 16))
time.sleep(1)
print("through")
