# The player may step onto a cell as it catches.
expect: wrong-answer
args: [{as: matrix}]
