name: Lua
# It stands in under the names of Lua 5.3 where that is not installed.
aliases: [Lua 5.3, Lua 5.4, Lua 5.1, Lua 5.2, Lua (LuaJIT), LuaJIT]
extensions: [lua]
install: apt install lua5.4 python3
tool: [lua5.4, lua]
version: ["{tool}", -v]
run: ["{tool}", "{flags}", --, "{source}"]
check: ["{tool}", -e, 'local _, problem = loadfile"{source}" io.stderr:write(problem or "") os.exit(not problem)']
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, "{tool}", "{folder}/worker.lua", "{source}"]
function_hints: [function, load]
integer_bits: 63
out_of_memory: [not enough memory]
flag_pattern: -[EW]
dialect:
  prefers_argv: true
  list_literals: [["{", ",", "}"]]
  comment: "-- {}"
  unbuffered: ['LUA_INIT=io.stdout:setvbuf"no"']
  older: lua53
  older_signs: [malformed number, "'bit32'", "field 'pow'", "field 'log10'"]
  causes:
    stack:
      - '.*answer(\.lua)?:\d+: (C )?stack overflow.*(\nstack traceback:|$)'
      - '(\S+: )?C stack overflow(\nstack traceback:|$)'
    name: '.*:\d+: attempt to call a nil value \(global '''
  same_as: ['lua ?5\.4[.\d]*']
