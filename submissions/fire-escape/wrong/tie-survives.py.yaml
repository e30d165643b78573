# Gives a tie to the player.
expect: wrong-answer
args: [{as: lines}]
