% A value as words. Octave cannot tell 5 from [5] or [[5]], so `rank` says how many lists deep the result should be.
% If it is empty, the result is as shallow as it can be.
function words = caddie_encode(value, rank)
  persistent most_items = str2double(getenv("CADDIE_MOST_ITEMS"));
  if isempty(rank)
    rank = -1;
  end
  if numel(value) > most_items * (1 + 15 * ischar(value))
    error("the result is too large");
  elseif ischar(value)
    words = character_words(value(:, :), rank);
  elseif isnumeric(value) || islogical(value)
    words = number_words(full(value(:, :)), rank);
  elseif iscell(value) && (isvector(value) || isempty(value))
    words = counted("l", cellfun(@(item) caddie_encode(item, rank - 1), value, "UniformOutput", false));
  elseif iscell(value)
    words = caddie_encode(num2cell(value(:, :), 2), rank);
  elseif is_function_handle(value)
    words = ["m5 k$ kfunction " caddie_arity(value) " ktext " text_word(func2str(value))];
  elseif isa(value, "containers.Map")
    words = member_words(cellfun(@num2str, value.keys(), "UniformOutput", false), value.values());
  elseif isstruct(value) && isscalar(value)
    words = member_words(fieldnames(value), struct2cell(value));
  else
    words = ["m2 k$ k" class(value) " ktext " text_word(evalc("display(value)"))];
  end
end

function words = counted(tag, parts)
  words = [tag sprintf("%d", numel(parts)) sprintf(" %s", parts{:})];
end

function words = row_words(cell_format, matrix)
  row_format = [sprintf(" l%d", columns(matrix)) repmat([" " cell_format], 1, columns(matrix))];
  words = [sprintf("l%d", rows(matrix)) sprintf(row_format, matrix.')];
end

function word = text_word(row)
  bytes = double(row(:).');
  word = ["s" "0123456789abcdef"([fix(bytes / 16); mod(bytes, 16)] + 1)(:).'];
end

function words = character_words(value, rank)
  if rank >= 2 && !isempty(value)
    words = row_words("s%02x", double(value));
  elseif rank >= 2
    words = caddie_encode(repmat({{}}, 1, rows(value)), []);
  elseif rank == 1 || rows(value) > 1
    words = counted("l", cellfun(@text_word, num2cell(value, 2), "UniformOutput", false));
  else
    words = text_word(value);
  end
end

function words = number_words(value, rank)
  if iscomplex(value) && any(imag(value(:)))
    words = ["m1 k$ " text_word(mat2str(value))];
    return;
  end
  number = {"i%d", "i%u"}{isa(value, "uint64") + 1};
  if isfloat(value)
    value = real(value);
    number = {"f%.17g", "i%.0f"}{all(isfinite(value(:)) & value(:) == fix(value(:))) + 1};
  end
  if isempty(value)
    words = "l0";
  elseif isscalar(value) && rank < 1
    words = sprintf({number, "b%d"}{islogical(value) + 1}, value);
  elseif rank == 1 && isvector(value) || rank < 2 && isrow(value)
    words = [sprintf("l%d", numel(value)) sprintf([" " number], value)];
  else
    words = row_words(number, value);
  end
  if number(1) == "f"
    words = regexprep(words, {'f(?=-?\d+( |$))', "NA"}, {"i", "NaN"});
  end
end

function words = member_words(keys, values)
  pair = @(key, item) [text_word(key) " " caddie_encode(item, [])];
  words = counted("d", cellfun(pair, keys, values, "UniformOutput", false));
end
