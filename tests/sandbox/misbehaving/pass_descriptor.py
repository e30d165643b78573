"""Puts a descriptor in transit, where its buffer would not be counted.

guard: isolation
ending: exited 1
"""
import socket

sender, receiver = socket.socketpair()
socket.send_fds(sender, [b"x"], [0])
print("through")
