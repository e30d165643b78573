# Waits for a character that never comes.
expect: time-limit
form: program
via: stdin
args: [{as: text}]
result: {from: stdout}
