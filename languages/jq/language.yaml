name: jq
extensions: [jq]
install: apt install jq
tool: jq
version: ["{tool}", --version]
run: ["{tool}", "{flags}", -f, "{source}", --args, --]
out_of_memory: [cannot allocate memory]
flag_pattern: ["-[RSacejnrs]+", "--(raw-(in|out)put|(join|compact)-output|null-input|slurp)"]
