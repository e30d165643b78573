name: Bash
aliases: [sh, shell, Pure Bash, Bash + coreutils, Bash + GNU utilities, Bash + Unix utilities, Bash + common utilities]
extensions: [sh, bash]
install: apt install bash
tool: bash
version: ["{tool}", --version]
run: ["{tool}", "{flags}", "{source}"]
out_of_memory: [cannot allocate]
flag_pattern: '[-+][aefuBC]+'
