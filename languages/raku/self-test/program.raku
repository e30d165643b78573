say get()x 2
