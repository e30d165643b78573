# Index -1 carries fire from the right edge to the left.
expect: wrong-answer
args: [{as: matrix}]
