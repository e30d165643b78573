# Looks for the right edge at column h-1 if it comes sooner.
expect: wrong-answer
args: [{as: matrix}]
