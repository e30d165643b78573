% Serves calls to a function answer under the supervisor.
function caddie_work(path)
  % Files that are read now are not read again by every fork.
  cellfun(@nargin, {"caddie_arity", "caddie_decode", "caddie_encode", "caddie_load", "caddie_uses", ...
                    "deal", "fieldnames", "fileread", "repmat", "strjoin"});
  await_fork(fopen("/dev/fd/5", "r"), fopen("/dev/fd/6", "w"));
  requests = fopen("/dev/fd/3", "r");
  replies = fopen("/dev/fd/4", "w");
  while !isempty(line = read_line(requests))
    try
      request = caddie_decode(line);
      if isfield(request, "op")
        [functions, reply] = list_functions(path);
      else
        reply = call(functions{request.function + 1}, request);
      end
    catch problem
      reply = ["m1 kerror " caddie_encode(regexprep(problem.message, '\s+', " "), 0)];
    end
    fflush(stdout);
    write_line(replies, reply);
  end
end

% Empty at the end. `fgetl` would wait for the character after the newline.
function line = read_line(file)
  line = fscanf(file, "%[^\n]", "C");
  fread(file, 1);
end

function write_line(file, line)
  fputs(file, [line "\n"]);
  fflush(file);
end

% Returns in each fork.
function await_fork(orders, news)
  while !isempty(read_line(orders))
    if !(pid = fork())
      return;
    end
    write_line(news, sprintf("%d", pid));
    [~, status] = waitpid(pid);
    write_line(news, sprintf("%d", status));
  end
  exit();
end

function [functions, reply] = list_functions(path)
  source = fileread(path);
  try
    [names, functions, texts] = caddie_load(source);
  catch problem
    [functions, reply] = deal({}, syntax_reply(path, problem));
    return;
  end
  % A function's variables end with its call, so without one of these there is no state to discard.
  may_keep_state = any(regexp(source, "global|persistent|eval|assignin|str2|Map|format|fopen|addpath"));
  reply = sprintf("m2 kreloads b%d kfunctions l%d", !may_keep_state, numel(names));
  for i = 1:numel(names)
    uses = caddie_encode(caddie_uses(i, names, functions, texts{i}), []);
    reply = [reply " m5 kname k" names{i} " " caddie_arity(functions{i}) " kuses " uses];
  end
end

% Raises `problem` again unless the source is what does not parse. Only a file's message gives the line.
function reply = syntax_reply(path, problem)
  try
    __parse_file__(path);
  catch refusal
    if strncmp(problem.message, "parse error", 11)
      message = strrep(refusal.message, [" of file " path], "");
      reply = ["m2 ksyntax b1 kerror " caddie_encode(message, 0)];
      return;
    end
  end
  rethrow(problem);
end

% Asked for a value, a function that only prints is refused before it starts or, if built in, after it ends.
function value = apply(handle, arguments)
  try
    value = handle(arguments{:});
  catch problem
    if strfind(problem.message, "called with too many outputs")
      handle(arguments{:});
    elseif isempty(strfind(problem.message, "value on the right hand side"))
      rethrow(problem);
    end
    value = [];
  end
end

function words = encoded(value, rank)
  try
    words = caddie_encode(value, rank);
  catch problem
    words = ["u" sprintf("%02x", problem.message)];
  end
end

% `if` refuses a cell, a handle or NaN.
function word = truthiness(value)
  word = "b0";
  try
    if value
      word = "b1";
    end
  end
end

function reply = call(value, request)
  for arguments = request.calls
    value = apply(value, arguments{1});
  end
  rank = [];
  if isfield(request, "rank")
    rank = request.rank;
  end
  words = "n";
  if !(isfield(request, "ignore_value") && request.ignore_value)
    words = encoded(value, rank);
  end
  reply = ["m2 kvalue " words " ktruthy " truthiness(value)];
  if isfield(request, "arguments") && request.arguments
    parts = cellfun(@(one) encoded(one, []), [{}, request.calls{:}], "UniformOutput", false);
    reply = ["m3" reply(3:end) sprintf(" karguments l%d", numel(parts)) sprintf(" %s", parts{:})];
  end
end
