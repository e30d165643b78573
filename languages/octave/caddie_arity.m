% Any argument may be left out, and golfers declare spare parameters as variables.
function members = caddie_arity(handle)
  try
    count = nargin(handle);
  catch
    count = -1;  % A built-in function does not say.
  end
  if count < 0
    members = '"min":0,"max":null';
  else
    members = sprintf('"min":%d,"max":%d,"likely":%d', min(count, 1), count, count);
  end
end
