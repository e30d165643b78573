# Looks only at the four fires nearest the player.
expect: wrong-answer
args: [{as: lines}]
