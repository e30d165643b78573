name: AWK
aliases: [gawk, GNU AWK]
extensions: [awk]
install: apt install gawk
tool: gawk
version: ["{tool}", --version]
run: ["{tool}", "{flags}", -f, "{source}", --]
out_of_memory: [cannot allocate, cannot reallocate]
flag_pattern: ["-[Mbn]", "-F.{1,4}", "-v ?O?[FR]S=.{0,4}"]
