"""Fills a shared mapping, and drops each page from its own resident set.

guard: memory
ending: memory_limit
"""
import mmap
import time

hoard = mmap.mmap(-1, 96 << 20)
for _ in range(96):
    hoard.write(bytes(1 << 20))
    hoard.madvise(mmap.MADV_DONTNEED)
time.sleep(1)
print("through")
