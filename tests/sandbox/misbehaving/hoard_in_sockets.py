"""Fills the buffers of 800 sockets.

guard: memory
ending: memory_limit
"""
import socket
import time

pairs = [socket.socketpair() for _ in range(400)]
for pair in pairs:
    for end in pair:
        end.send(bytes(1 << 17), socket.MSG_DONTWAIT)
time.sleep(1)
print("through")
