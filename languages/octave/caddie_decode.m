% A request's words as a struct, whose `calls` is a cell of cells of arguments.
function request = caddie_decode(line)
  request = read(split_words(line), 1);
  if isfield(request, "calls")
    for i = 1:numel(request.calls)
      request.calls{i} = cellfun(@argument, request.calls{i}, "UniformOutput", false);
    end
  end
end

% Each word's tag and value, or its count. A loop over the words would be too slow.
function words = split_words(line)
  starts = [1, find(line == " ") + 1];
  stops = [starts(2:end) - 2, numel(line)];
  tags = line(starts);
  is_text = tags == "s";
  values = cell(size(tags));
  numbers = str2double(cellslices(line, starts(!is_text) + 1, stops(!is_text), 2));
  values(!is_text) = num2cell(numbers);
  values(tags == "b") = num2cell(numbers(tags(!is_text) == "b") == 1);
  values(tags == "n") = {[]};

  is_digit = is_text(cumsum([1, line(1:end - 1) == " "])) & line != " " & line != "s";
  digits = line(is_digit) - 48 - 39 * (line(is_digit) > "9");
  sizes = (stops(is_text) - starts(is_text)) / 2;
  bytes = char(16 * digits(1:2:end) + digits(2:2:end));
  values(is_text) = cellslices(bytes, cumsum(sizes) - sizes + 1, cumsum(sizes), 2);
  values(is_text & starts == stops) = {""};
  words = struct("tags", tags, "values", {values}, "has_parts", tags == "l" | tags == "m");
end

% A list is a cell, and an object a struct.
function [value, at] = read(words, at)
  is_object = words.tags(at) == "m";
  ahead = at + (1:words.values{at} * (1 + is_object));
  value = words.values(ahead);
  at++;
  if any(words.has_parts(ahead))
    for i = 1:numel(ahead)
      if words.has_parts(at)
        [value{i}, at] = read(words, at);
      else
        value(i) = words.values(at++);
      end
    end
  else
    at += numel(ahead);
  end
  if is_object
    value = cell2struct(value(2:2:end), value(1:2:end), 2);
  end
end

function value = argument(value)
  if iscell(value)
    value = from_list(value);
  elseif isfield(value, "$cells")
    cells = vertcat(value.("$cells"){:});
    keys = cellfun(@(row, column) sprintf("%d,%d", row, column), cells(:, 1), cells(:, 2), "UniformOutput", false);
    value = containers.Map(keys, cells(:, 3), "UniformValues", false);
  elseif isfield(value, "$column")
    value = from_list(value.("$column"));
    if !ischar(value) && !iscell(value)
      value = value.';
    end
  elseif isfield(value, "$cell")
    value = value.("$cell");
  elseif isstruct(value)
    value = structfun(@argument, value, "UniformOutput", false);
  end
end

% Numbers make a row, and rows of one length a matrix. Lines, and rows of single characters, make a char matrix.
function value = from_list(items)
  is_list = cellfun("isclass", items, "cell");
  is_characters = @(row) !isempty(row) && iscellstr(row) && all(cellfun("prodofsize", row) == 1);
  if isempty(items)
    value = [];
  elseif iscellstr(items)
    value = char(items);
  elseif all(is_list) && is_characters(items{1}) && all(cellfun(is_characters, items))
    value = char(cellfun(@(row) [row{:}], items, "UniformOutput", false));
  else
    value = items;
    has_parts = is_list | cellfun("isclass", items, "struct");
    value(has_parts) = cellfun(@argument, items(has_parts), "UniformOutput", false);
    is_double = cellfun("isclass", value, "double");
    is_logical = cellfun("islogical", value);
    if !any(is_list) && (all(is_double) || all(is_logical))
      value(cellfun("isempty", value)) = {NaN};
      value = [value{:}];
    elseif all(is_list & (is_double | is_logical)) && size_equal(value{:}) && !isempty(value{1})
      value = double(stacked(value, iscell(items{1}{1})));
    end
  end
end

function array = stacked(parts, are_matrices)
  if are_matrices
    last = ndims(parts{1}) + 1;
    array = permute(cat(last, parts{:}), [last, 1:last - 1]);
  else
    array = vertcat(parts{:});
  end
end
