# Checks for the far edge only after a step, so one stone cannot win.
expect: wrong-answer
args: [{as: matrix}]
