# Forgets that the product of the offsets may be -2.
expect: wrong-answer
args: [{as: matrix}]
