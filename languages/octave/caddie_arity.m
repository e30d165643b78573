% The words of three members. Any argument may be left out, and golfers declare spare parameters as variables.
function members = caddie_arity(handle)
  try
    count = nargin(handle);
  catch
    count = -1;  % A built-in function does not say.
  end
  if count < 0
    members = "kmin i0 kmax n klikely i0";
  else
    members = sprintf("kmin i%d kmax i%d klikely i%d", min(count, 1), count, count);
  end
end
