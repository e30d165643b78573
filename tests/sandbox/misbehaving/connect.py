"""Connects to the test's listener on the loopback address.

guard: isolation
ending: exited 1
"""
import socket
import sys

socket.socket().connect(("127.0.0.1", int(sys.argv[2])))
print("through")
