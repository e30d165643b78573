-- Turns the supervisor's words into Lua values, and results into words.
local error, ipairs, next, rawget, tonumber, tostring, type = error, ipairs, next, rawget, tonumber, tostring, type
local byte, dump, find, format = string.byte, string.dump, string.find, string.format
local gmatch, gsub, concat, sort = string.gmatch, string.gsub, table.concat, table.sort
local pcall, resume, status, number_type = pcall, coroutine.resume, coroutine.status, math.type
local getinfo, getupvalue, utf8_length = debug.getinfo, debug.getupvalue, utf8.len

local MOST_ITEMS, MOST_LEVELS = tonumber(os.getenv("CADDIE_MOST_ITEMS")), tonumber(os.getenv("CADDIE_MOST_LEVELS"))
local BYTES, HEX, LATIN_1_HEX = {}, {}, {}
for code = 0, 255 do BYTES[format("%02x", code)], HEX[string.char(code)] = string.char(code), format("%02x", code) end
for code = 0, 255 do LATIN_1_HEX[string.char(code)] = gsub(utf8.char(code), ".", HEX) end

local function read(next_word)
  local tag, rest = next_word()
  if tag == "i" or tag == "f" then return tonumber(rest) end
  if tag == "s" then return BYTES[rest] or (gsub(rest, "..", BYTES)) end
  if tag == "b" then return rest == "1" end
  if tag == "n" then return nil end
  local items = {}
  for index = 1, tonumber(rest) do
    local key = tag == "m" and read(next_word) or index
    items[key] = read(next_word)
  end
  if not items["$cells"] then return items end
  local grid = {}
  for _, cell in ipairs(items["$cells"]) do grid[cell[1] .. "," .. cell[2]] = cell[3] end
  return grid
end

-- Bytes that are not UTF-8 are read as Latin-1.
local function text_word(text)
  return "s" .. (LATIN_1_HEX[text] or gsub(text, ".", utf8_length(text) and HEX or LATIN_1_HEX))
end

local function counted(tag, parts)
  return tag .. #parts .. " " .. concat(parts, " ")
end

local function list_words(items, encode)
  local parts = {}
  for index, item in ipairs(items) do parts[index] = encode(item) end
  return counted("l", parts)
end

local function object_words(members)
  local parts = {}
  for key, words in next, members do parts[#parts + 1] = "k" .. key .. " " .. words end
  sort(parts)
  return counted("m", parts)
end

-- Any argument may be left out, and golfers declare spare parameters as variables.
local function arity(func)
  local info = getinfo(func, "u")
  if info.isvararg then return { min = "i0", max = "n" } end
  return { min = info.nparams > 0 and "i1" or "i0", max = "i" .. info.nparams, likely = "i" .. info.nparams }
end

local function number_word(number)
  if number_type(number) == "integer" then return "i" .. number end
  local text = format("%.17g", number)
  return (find(text, "^%-?%d+$") and "i" or "f") .. text
end

-- What tells one function from another. An address would differ from run to run.
local function digest(func)
  local is_lua, code = pcall(dump, func, true)
  if not is_lua then return tostring(func) end
  local hash = 0
  for i = 1, #code do hash = hash * 31 + byte(code, i) end
  return format("function %x", hash)
end

-- The coroutine that a value is, or that `coroutine.wrap` made it from.
local function coroutine_of(value)
  if type(value) == "function" and getinfo(value, "S").what == "C" then
    local _, wrapped = getupvalue(value, 1)
    value = wrapped
  end
  return type(value) == "thread" and value
end

-- To ask for one more than `count` could take for ever.
local function first_yields(thread, count)
  local items = {}
  while #items < count and status(thread) == "suspended" do
    local succeeded, item = resume(thread)
    if not succeeded then error(item, 0) end
    if status(thread) == "suspended" then items[#items + 1] = item end
  end
  return items
end

local room, value_words

local function table_words(value, level)
  local parts, count = {}, 0
  for _ in next, value do count = count + 1 end
  local first = rawget(value, 0) ~= nil and 0 or 1
  while rawget(value, first + #parts) ~= nil do
    parts[#parts + 1] = value_words(rawget(value, first + #parts), level)
  end
  if #parts == count then return counted("l", parts) end

  parts = {}
  for key, item in next, value do parts[#parts + 1] = text_word(tostring(key)) .. " " .. value_words(item, level) end
  sort(parts)
  return counted("d", parts)
end

function value_words(value, level)
  local kind = type(value)
  room = room - (kind == "string" and 1 + (#value >> 4) or 1)
  if room < 0 or level > MOST_LEVELS then error("the result is too large or too deep", 0) end
  if kind == "number" then return number_word(value) end
  if kind == "string" then return text_word(value) end
  if kind == "table" then return table_words(value, level + 1) end
  if kind == "boolean" then return value and "b1" or "b0" end
  if kind == "nil" then return "n" end
  if coroutine_of(value) then return table_words(first_yields(coroutine_of(value), room + 1), level + 1) end
  local members = kind == "function" and arity(value) or {}
  members["$"], members.text = "k" .. kind, text_word(kind == "function" and digest(value) or tostring(value))
  return object_words(members)
end

local function first_words(value, count)
  room = MOST_ITEMS
  if not (count and coroutine_of(value)) then return value_words(value, 0) end
  local items = first_yields(coroutine_of(value), count)
  return value_words(items, 0), #items == count and "b1" or nil
end

-- Gives the words, and the reply's `more` if a coroutine gave all the `count` items that were taken.
local function encode(value, count)
  local succeeded, words, more = pcall(first_words, value, count)
  if succeeded then return words, more end
  return (gsub(text_word(tostring(words)), "s", "u"))
end

return {
  arity = arity,
  text = text_word,
  list = list_words,
  object = object_words,
  decode = function(line) return read(gmatch(line, "(%S)(%S*)")) end,
  encode = encode,
}
