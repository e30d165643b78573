-- Gives a function that runs the answer's source on clean globals and lists the functions that it defines.
local path = ...
local error, ipairs, load, next, rawset, type = error, ipairs, load, next, rawset, type
local find, gmatch, sub, insert, sort = string.find, string.gmatch, string.sub, table.insert, table.sort
local getinfo, getlocal, setmetatable, globals, os = debug.getinfo, debug.getlocal, debug.setmetatable, _G, os

local source = assert(io.open(path, "rb")):read("a"):gsub("^#", "--")
arg = { [0] = path }

local clean = {}
for _, library in ipairs { _G, io, math, os, string, table, utf8, getmetatable("") } do
  clean[library] = {}
  for key, value in next, library do clean[library][key] = value end
end

local function restore()
  for library, members in next, clean do
    setmetatable(library, nil)
    for key in next, library do rawset(library, key, members[key]) end
    for key, value in next, members do rawset(library, key, value) end
  end
end

-- Assigns each anonymous function that stands by itself, and reports the locals at the end. Whether a statement
-- can start at some place is asked of the compiler.
local function marked_source()
  local marked, done = "", 1
  for start, word, stop in gmatch(source, "()([%a_][%w_]*)()") do
    if word == "load" or word == "function" and find(source, "^%s*%(", stop) then
      local before = marked .. sub(source, done, start - 1)
      if load(before .. " _._=1") and not find(source, "^%s*[=,]", stop) then
        marked, done = before .. " _CADDIE.found=", start
      end
    end
  end
  marked = marked .. sub(source, done)
  return load(marked .. "\n;_CADDIE.finish()") and marked .. "\n;_CADDIE.finish()" or marked
end

local code = marked_source()

local function is_own(value)
  return type(value) == "function" and getinfo(value, "S").what ~= "C"
end

-- First those that no other definition mentions, and among equals the later one.
local function rank(named)
  for _, one in ipairs(named) do
    one.start = find(source, "function%s+" .. one.name .. "%s*%(") or find(source, "%f[%w_]" .. one.name .. "%s*=")
      or 1
  end
  for _, one in ipairs(named) do
    local first, stop = one.start, #source + 1
    for _, other in ipairs(named) do
      if other.start < first then first = other.start end
      if other.start > one.start and other.start < stop then stop = other.start end
    end
    local others = sub(source, first, one.start - 1) .. " " .. sub(source, stop)
    one.helper = find(others, "%f[%w_]" .. one.name .. "%f[^%w_]") ~= nil
    one.order = one.start - (one.helper and #source or 0)
  end
  sort(named, function(a, b) return a.order > b.order or a.order == b.order and a.name < b.name end)
  return named
end

local function run(exit)
  local anonymous, variables, hook = {}, {}, {}
  function hook.finish()
    for index = 1, 255 do
      local name, value = getlocal(2, index)
      if name then variables[name] = value end
    end
  end
  restore()
  os.exit = exit
  globals._CADDIE = setmetatable(hook, { __newindex = function(_, _, value) anonymous[#anonymous + 1] = value end })
  local chunk, problem = load(code, "=answer")
  if not chunk then error(problem, 0) end
  hook.found = chunk()
  for name, value in next, globals do variables[name] = variables[name] or value end
  return anonymous, variables
end

return function(entry, exit)
  local anonymous, variables = run(exit)
  if entry and entry ~= "" then
    return { type(variables[entry]) == "function" and { name = entry, value = variables[entry] } or nil }
  end
  local listed = {}
  for name, value in next, entry and {} or variables do
    if type(name) == "string" and find(name, "^[%a_][%w_]*$") and is_own(value) then
      listed[#listed + 1] = { name = name, value = value }
    end
  end
  rank(listed)
  for _, value in ipairs(anonymous) do
    if is_own(value) then insert(listed, 1, { name = "", value = value }) end
  end
  for _, one in ipairs(listed) do one.helper = one.helper or one.name ~= "" and listed[1].name == "" end
  return entry and { listed[1] } or listed
end
