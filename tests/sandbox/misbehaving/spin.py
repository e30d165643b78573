"""Burns CPU time.

guard: cpu
ending: cpu_limit
"""
import time

while time.process_time() < 0.8:
    pass
print("through")
