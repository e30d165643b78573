name: Zsh
aliases: [Zsh + coreutils]
extensions: [zsh]
install: apt install zsh
tool: zsh
version: ["{tool}", --version]
run: ["{tool}", -f, "{flags}", --, "{source}"]
out_of_memory: [out of memory]
# Any option by its letter or name, except the letters that take code or read it from stdin.
flag_pattern: ["[-+][0-9A-Zaefghkptuvwxy]+", "(--|[-+]o)[A-Za-z_]+"]
