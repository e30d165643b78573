# Waits for a character that never comes.
expect: time-limit
form: program
via: stdin
result: {from: stdout}
