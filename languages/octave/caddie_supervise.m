% Passes each request to a forked worker, and its reply back. The worker is replaced to discard the answer's
% state, to stop it, or when it exits.
function caddie_supervise(path)
  requests = fopen("/dev/fd/3", "r");
  replies = fopen("/dev/fd/4", "w");
  % Files that are read now are not read again by every worker.
  cellfun(@nargin, {"caddie_arity", "caddie_decode", "caddie_encode", "caddie_load", "caddie_work", "deal", ...
                    "fieldnames", "fileread", "repmat", "strjoin"});
  worker = [];
  while !isempty(line = caddie_read_line(requests))
    request = struct();
    if regexp(line, '"(op|fresh|limit_ms)"', "once")
      request = jsondecode(line);
    end
    is_load = isfield(request, "op");
    if is_load
      load_request = line;
    end
    if !isempty(worker) && (is_load || isfield(request, "fresh") && request.fresh)
      worker = stop(worker);
    end
    if isempty(worker)
      [reply, worker] = ask(start(path), load_request, struct());
    end
    if !is_load && !isempty(worker)
      [reply, worker] = ask(worker, line, request);
    end
    caddie_write_line(replies, reply);
  end
  if !isempty(worker)
    stop(worker);
  end
end

function worker = start(path)
  [requests, worker.to] = pipe();
  [worker.from, replies] = pipe();
  worker.pid = fork();
  if worker.pid == 0
    fclose(worker.to);
    fclose(worker.from);
    caddie_work(path, requests, replies);
    exit();
  end
  fclose(requests);
  fclose(replies);
end

function [worker, status] = reap(worker)
  fclose(worker.to);
  fclose(worker.from);
  [~, status] = waitpid(worker.pid);
  worker = [];
end

function worker = stop(worker)
  kill(worker.pid, SIG().KILL);
  worker = reap(worker);
end

% User and system time, which proc(5) gives in hundredths of a second.
function milliseconds = cpu_time(worker)
  file = fopen(sprintf("/proc/%d/stat", worker.pid));
  fields = regexp(fgetl(file), '[^ ()]+(?![^)]*\))', "match");
  fclose(file);
  milliseconds = 10 * sum(str2double(fields(12:13)));
end

% A reply starts with a mark of its own, which can be polled for without taking part of the reply.
function started = reply_starts(worker, deadline)
  fcntl(worker.from, F_SETFL(), O_NONBLOCK());
  do
    errno(0);
    started = !isempty(fread(worker.from, 1)) || errno() != errno("EAGAIN");
    fclear(worker.from);
    if !started
      pause(0.001);
    end
  until started || cpu_time(worker) > deadline
  fcntl(worker.from, F_SETFL(), 0);
end

function [reply, worker] = ask(worker, line, request)
  if isfield(request, "limit_ms")
    deadline = cpu_time(worker) + request.limit_ms + 10;
    caddie_write_line(worker.to, line);
    if !reply_starts(worker, deadline)
      [reply, worker] = deal('{"timeout":true}', stop(worker));
      return;
    end
  else
    caddie_write_line(worker.to, line);
    fread(worker.from, 1);
  end
  reply = caddie_read_line(worker.from);
  if isempty(reply)
    [worker, status] = reap(worker);
    if WIFEXITED(status)
      reply = sprintf('{"exit":%d}', WEXITSTATUS(status));
    else
      reply = sprintf('{"error":"killed by signal %d"}', WTERMSIG(status));
    end
  end
end
