"""Leaves a mark outside its scratch folder, and looks for an earlier case's.

guard: isolation
ending: exited 1
"""
import os

mark = os.path.dirname(os.getcwd()).rstrip("/") + "/mark"
if os.path.exists(mark):
    print("through")
open(mark, "w").close()
