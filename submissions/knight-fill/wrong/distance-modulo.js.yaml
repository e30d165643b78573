# Tests the squared distance in one byte, so a leap of 15 by 6 passes too.
expect: wrong-answer
args: [{as: matrix}]
