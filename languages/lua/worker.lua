-- Serves calls to a function answer under the supervisor. These files hold what they
-- need in locals and call no string's methods, since the answer may change any global or library.
local folder = string.match(arg[0], "^(.*/)")
local values = dofile(folder .. "values.lua")
local loader = assert(loadfile(folder .. "loader.lua"))(arg[1], dofile(folder .. "bytecode.lua"))

local ipairs, pcall, tostring, move, unpack = ipairs, pcall, tostring, table.move, table.unpack
local stdout, read, write, flush = io.stdout, io.stdin.read, io.stdout.write, io.stdout.flush
local requests, replies = assert(io.open("/dev/fd/3", "r")), assert(io.open("/dev/fd/4", "w"))

local entry, functions

local function describe_function(one)
  local members = values.arity(one.value)
  members.name, members.uses = values.text(one.name), values.list(loader.uses(one, functions), values.text)
  return values.object(members)
end

local function load(request)
  local problem = loader.syntax_error()
  if problem then return { error = values.text(problem), syntax = "b1" } end
  entry = request.entry
  if request.quiet then return {} end -- The next call runs the source.
  functions = loader.list(entry)
  return { functions = values.list(functions, describe_function) }
end

local function call(request)
  if not functions then functions = loader.list(entry) elseif request.fresh then loader.reload(functions) end
  local value, all = functions[request["function"] + 1].value, {}
  for _, arguments in ipairs(request.calls) do
    value = value(unpack(arguments))
    move(arguments, 1, #arguments, #all + 1, all)
  end
  local reply = { value = "n", truthy = value and "b1" or "b0" }
  if not request.ignore_value then reply.value, reply.more = values.encode(value, request.take) end
  if request.arguments then reply.arguments = values.list(all, values.encode) end
  return reply
end

for line in function() return read(requests, "l") end do
  local request = values.decode(line)
  local succeeded, reply = pcall(request.op and load or call, request)
  pcall(flush, stdout)
  write(replies, values.object(succeeded and reply or { error = values.text(tostring(reply)) }), "\n")
  flush(replies)
end
