# Counts the top edge by the height.
expect: wrong-answer
args: [{as: matrix}]
