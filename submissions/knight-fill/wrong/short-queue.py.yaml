# Its queue holds 512 cells.
expect: wrong-answer
args: [{as: matrix}]
