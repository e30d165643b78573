name: Lua
aliases: [Lua 5.3, Lua 5.4]
extensions: [lua]
install: apt install lua5.4
tool: [lua5.4, lua]
version: ["{tool}", -v]
run: ["{tool}", "{flags}", --, "{source}"]
driver: ["{tool}", "{folder}/driver.lua", "{source}"]
function_hints: [function, load]
integer_bits: 63
out_of_memory: [not enough memory]
flag_pattern: -[EW]
