-- Runs the answer's source on clean globals and lists the functions that it defines.
local path, names_read = ...
local ipairs, load, next, rawset, type = ipairs, load, next, rawset, type
local find, gmatch, gsub, sub, sort = string.find, string.gmatch, string.gsub, string.sub, table.sort
local getinfo, getlocal, setmetatable, globals = debug.getinfo, debug.getlocal, debug.setmetatable, _G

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

-- A built-in that does the whole task, such as `math.max`, is no statement.
local is_builtin = find(source, "^%s*[%a_][%w_.]*%s*$")
local code = is_builtin and "return " .. source or marked_source()

local function syntax_error()
  local _, problem = load(code, "=answer")
  return problem and gsub(problem, "'_CADDIE'", "'function'")
end

local function is_own(value)
  return type(value) == "function" and getinfo(value, "S").what ~= "C"
end

local function start_of(name)
  return find(source, "function%s+" .. name .. "%s*%(") or find(source, "%f[%w_]" .. name .. "%s*=") or 1
end

local function run()
  local anonymous, variables, hook = {}, {}, {}
  function hook.finish()
    for index = 1, 255 do
      local name, value = getlocal(2, index)
      if name then variables[name] = value end
    end
  end
  restore()
  globals._CADDIE = setmetatable(hook, { __newindex = function(_, _, value) anonymous[#anonymous + 1] = value end })
  hook.found = load(code, "=answer")()
  for name, value in next, globals do variables[name] = variables[name] or value end
  return anonymous, variables
end

-- Each is {name, value}, and has its `index` if it is anonymous. Those come first, and then the latest.
local function list(entry)
  local anonymous, variables = run()
  local listed = {}
  for name, value in next, variables do
    local is_wanted = is_own(value) or name == entry and type(value) == "function"
    if type(name) == "string" and find(name, "^[%a_][%w_]*$") and is_wanted then
      listed[#listed + 1] = { name = name, value = value, order = start_of(name) }
    end
  end
  for index, value in ipairs(anonymous) do
    if is_own(value) or is_builtin and type(value) == "function" then
      listed[#listed + 1] = { name = "", value = value, index = index, order = #source + index }
    end
  end
  sort(listed, function(a, b) return a.order > b.order or a.order == b.order and a.name < b.name end)
  return listed
end

local function reload(listed)
  local anonymous, variables = run()
  for _, one in ipairs(listed) do one.value = anonymous[one.index] or variables[one.name] end
end

local function uses(one, listed)
  local names, read = {}, #listed > 1 and is_own(one.value) and names_read(one.value) or {}
  for _, other in ipairs(listed) do
    if read[other.name] and other.value ~= one.value then names[#names + 1] = other.name end
  end
  return names
end

return { list = list, reload = reload, syntax_error = syntax_error, uses = uses }
