name: sed
aliases: [sed-gnu, GNU sed, sed 4.2.2]
extensions: [sed]
install: apt install sed
tool: sed
version: ["{tool}", --version]
run: ["{tool}", "{flags}", -f, "{source}", --]
out_of_memory: [memory exhausted]
flag_pattern: -[Enrsuz]+
