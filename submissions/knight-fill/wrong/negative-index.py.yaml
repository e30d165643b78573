# Strips the outer wall, and then index -1 wraps round.
expect: wrong-answer
args: [{as: matrix}]
