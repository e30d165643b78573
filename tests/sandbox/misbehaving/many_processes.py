"""Keeps 40 children at once.

guard: processes
ending: exited 1
"""
import os

reader, writer = os.pipe()
for _ in range(40):
    if os.fork() == 0:
        os.close(writer)
        os._exit(len(os.read(reader, 1)))
print("through")
