name: dc
aliases: [GNU dc]
extensions: [dc]
install: apt install dc
tool: dc
version: ["{tool}", --version]
run: ["{tool}", -f, "{source}", --]
out_of_memory: [out of memory]
