# Remembers cells in 64 bits.
expect: wrong-answer
args: [{as: matrix}]
