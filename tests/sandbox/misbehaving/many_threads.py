"""Keeps 40 threads at once.

guard: processes
ending: exited 1
"""
import threading
import time

for _ in range(40):
    threading.Thread(target=time.sleep, args=[20], daemon=True).start()
print("through")
