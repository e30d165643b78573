# Remembers cells as y*16+x.
expect: wrong-answer
args: [{as: matrix}]
