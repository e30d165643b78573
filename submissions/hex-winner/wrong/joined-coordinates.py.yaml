# Remembers cells by their digits run together, so (1, 11) and (11, 1) collide.
expect: wrong-answer
args: [{as: matrix}]
