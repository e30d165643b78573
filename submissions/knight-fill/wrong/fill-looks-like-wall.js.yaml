# Its fill cannot be told from a wall.
expect: wrong-answer
args: [{as: matrix}]
