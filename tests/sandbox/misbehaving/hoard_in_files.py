"""Holds 40 MiB itself and 30 MiB in files.

guard: memory
ending: memory_limit
"""
import time

hoard = b"x" * (40 << 20)
with open("hoard", "wb") as file:
    for _ in range(30):
        file.write(bytes(1 << 20))
time.sleep(1)
print("through")
