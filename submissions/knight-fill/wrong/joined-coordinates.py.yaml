# Remembers cells by their digits run together, so (2, 12) and (21, 2) collide.
expect: wrong-answer
args: [{as: matrix}]
