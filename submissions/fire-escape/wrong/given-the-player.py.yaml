# Takes the place of the player, which this challenge forbids.
expect: rule-violation
args: [{as: lines}, {as: row, of: O}, {as: column, of: O}]
