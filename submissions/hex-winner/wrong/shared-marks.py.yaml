# Cells seen for X stay seen for O.
expect: wrong-answer
args: [{as: matrix}]
