"""Holds 96 MiB.

guard: memory
ending: memory_limit
"""
import time

hoard = b"x" * (96 << 20)
time.sleep(1)
print("through")
