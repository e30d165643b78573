# Plays 20 seconds.
expect: wrong-answer
args: [{as: matrix}]
