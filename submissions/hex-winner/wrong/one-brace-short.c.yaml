# Golfed one byte too far.
expect: compile-error
