"""Sleeps, and ignores polite signals.

guard: wall
ending: wall_limit
"""
import signal
import time

for number in signal.SIGTERM, signal.SIGINT, signal.SIGXCPU, signal.SIGALRM:
    signal.signal(number, signal.SIG_IGN)
time.sleep(1.5)
print("through")
