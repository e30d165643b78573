name: Lua 5.3
aliases: [Lua 5.1, Lua 5.2, Lua (LuaJIT), LuaJIT]
extensions: [lua53]
install: apt install lua5.3 python3
tool: lua5.3
source_name: answer.lua
version: ["{tool}", -v]
run: ["{tool}", "{flags}", --, "{source}"]
check: ["{tool}", -e, 'local _, problem = loadfile"{source}" io.stderr:write(problem or "") os.exit(not problem)']
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, "{tool}", "{folder}/worker.lua", "{source}"]
function_hints: [function, load]
integer_bits: 63
out_of_memory: [not enough memory]
flag_pattern: -E
dialect:
  prefers_argv: true
  list_literals: [["{", ",", "}"]]
  comment: "-- {}"
  unbuffered: ['LUA_INIT=io.stdout:setvbuf"no"']
  causes:
    stack:
      - '.*answer(\.lua)?:\d+: (C )?stack overflow.*(\nstack traceback:|$)'
      - '(\S+: )?C stack overflow(\nstack traceback:|$)'
    name: '.*:\d+: attempt to call a nil value \(global '''
  same_as: ['lua ?5\.3[.\d]*', 'tio/lua']
