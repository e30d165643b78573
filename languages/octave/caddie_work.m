% Loads the answer once and calls it for each request.
function caddie_work(path, requests, replies)
  while !isempty(line = caddie_read_line(requests))
    try
      request = caddie_decode(line);
      if isfield(request, "op")
        [functions, reply] = list_functions(path, request);
      else
        reply = call(functions{request.function + 1}, request);
      end
    catch problem
      message = regexprep(problem.message, '\s+', " ");
      reply = ['{"error":' caddie_encode(message(1:min(end, 300)), 0) "}"];
    end
    fflush(stdout);
    caddie_write_line(replies, [">" reply]);
  end
end

function [functions, reply] = list_functions(path, request)
  [names, functions, helpers] = caddie_load(fileread(path));
  if isfield(request, "entry")
    chosen = find(strcmp(names, request.entry), 1);
    [names, functions, helpers] = deal(names(chosen), functions(chosen), {false});
  end
  describe = @(i) ['{"name":"' names{i} '",' caddie_arity(functions{i}) {"}", ',"helper":true}'}{helpers{i} + 1}];
  reply = ['{"functions":[' strjoin(arrayfun(describe, 1:numel(names), "UniformOutput", false), ",") "]}"];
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

function reply = call(value, request)
  for arguments = request.calls
    value = apply(value, arguments{1});
  end
  rank = [];
  if isfield(request, "rank")
    rank = request.rank;
  end
  truthy = (isnumeric(value) || islogical(value) || ischar(value)) && !isempty(value) && all(value(:) != 0);
  reply = ['{"value":' caddie_encode(value, rank) ',"truthy":' {"false", "true"}{truthy + 1}];
  if isfield(request, "arguments") && request.arguments
    reply = [reply ',"arguments":' caddie_encode([request.calls{:}], [])];
  end
  reply(end + 1) = "}";
end
