"""Prints an answer, and then hangs.

guard: wall
ending: wall_limit
"""
import time

print("answer", flush=True)
time.sleep(1.5)
print("through")
