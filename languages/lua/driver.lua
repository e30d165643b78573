-- Serves calls to a function answer, as docs/drivers.md describes. The driver's files hold what they need in locals
-- and call no string's methods, since the answer may change any global or library.
local folder = string.match(arg[0], "^(.*/)")
local values = dofile(folder .. "values.lua")
local load_answer = assert(loadfile(folder .. "loader.lua"))(arg[1])

local error, ipairs, pcall, tostring, type = error, ipairs, pcall, tostring, type
local getinfo, sethook, clock = debug.getinfo, debug.sethook, os.clock
local concat, move, unpack, sub = table.concat, table.move, table.unpack, string.sub
local stdout, read, write, flush = io.stdout, io.stdin.read, io.stdout.write, io.stdout.flush
local requests, replies = assert(io.open("/dev/fd/3", "r")), assert(io.open("/dev/fd/4", "w"))
local DRIVER = getinfo(1, "S").source

local entry, functions
local interruption -- The reply, once the call has exited or run out of time.

-- Raises at every instruction until the stack has unwound, so that no `pcall` in the answer can go on.
local function unwind()
  if getinfo(2, "S").source ~= DRIVER then error("interrupted") end
end

local function interrupt(reply)
  interruption = interruption or reply
  sethook(unwind, "", 1)
  error("interrupted")
end

local function exit(code)
  interrupt('{"exit":' .. (type(code) == "number" and code // 1 & 255 or code == false and 1 or 0) .. "}")
end

local function load()
  functions = load_answer(entry, exit)
  local listed = {}
  for i, one in ipairs(functions) do
    listed[i] = '{"name":' .. values.quote(one.name) .. "," .. values.arity(one.value)
      .. (one.helper and ',"helper":true}' or "}")
  end
  return '{"functions":[' .. concat(listed, ",") .. "]}"
end

local function call(request)
  if request.fresh or not functions then load() end
  if request.limit_ms then
    local deadline = clock() + request.limit_ms / 1000
    sethook(function()
      if clock() > deadline then interrupt('{"timeout":true}') end
    end, "", 20000)
  end
  local value, all = functions[request["function"] + 1].value, {}
  for _, arguments in ipairs(request.calls) do
    value = value(unpack(arguments))
    move(arguments, 1, #arguments, #all + 1, all)
  end
  return '{"value":' .. values.encode(value) .. ',"truthy":' .. (value and "true" or "false")
    .. (request.arguments and ',"arguments":' .. values.encode(all) or "") .. "}"
end

for line in function() return read(requests, "l") end do
  local request = values.decode(line)
  if request.op then entry = request.entry end
  local succeeded, reply = pcall(request.op and load or call, request)
  sethook()
  if interruption then
    reply, interruption, functions = interruption, nil, nil
  elseif not succeeded then
    reply = '{"error":' .. values.quote(sub(tostring(reply), 1, 300)) .. "}"
  end
  pcall(flush, stdout)
  write(replies, reply .. "\n")
  flush(replies)
end
