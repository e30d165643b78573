name: brainfuck
aliases: [bf, beef, Brainf*ck, Brainf***]
extensions: [bf, b]
install: apt install beef
tool: beef
# beef cannot tell its version.
version: [/bin/sh, -c, '"$0" --program= && echo beef', "{tool}"]
run: ["{tool}", "{flags}", --, "{source}"]
flag_pattern: --store=(zero|eof|same)
