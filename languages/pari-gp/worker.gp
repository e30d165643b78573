\\ Evaluates each line that driver.py sends, and replies in the supervisor's words.
\\ The answer shares the globals, so all of these have a prefix.
caddie_text(text) = concat(concat(["s"], [strprintf("%02x", byte % 256) | byte <- Vec(Vecsmall(text))]));
caddie_list(words) = strjoin(concat([Str("l", #words)], words), " ");
caddie_most_items = eval(getenv("CADDIE_MOST_ITEMS"));
caddie_most_levels = eval(getenv("CADDIE_MOST_LEVELS"));

caddie_real(number) =
{
  if(number == 0, return("i0"));
  if(exponent(number) < bitprecision(number) && number == round(number), return(Str("i", round(number))));
  Str("f", strjoin(strsplit(strprintf("%.20g", number), " ")));
}

caddie_map(map, level) =
{
  my(pairs = [Str(caddie_words(key), " ", caddie_words(mapget(map, key), level)) | key <- Vec(map)]);
  strjoin(concat([Str("d", #pairs)], pairs), " ");
}

caddie_items(items, level) =
{
  if(#items > caddie_most_items || level > caddie_most_levels, error("the result is too large or too deep"));
  caddie_list([caddie_words(item, level + 1) | item <- items]);
}

caddie_words(value, level) =
{
  my(kind = type(value));
  if(kind == "t_POL" || kind == "t_COMPLEX", value = simplify(value); kind = type(value));
  if(kind == "t_INT", Str("i", value),
    kind == "t_STR", caddie_text(value),
    kind == "t_FRAC", Str("q", value),
    kind == "t_REAL", caddie_real(value),
    kind == "t_COMPLEX" && imag(value) == 0, caddie_words(real(value)),
    kind == "t_INFINITY", if(value > 0, "finf", "f-inf"),
    kind == "t_LIST" && iferr(mapisdefined(value, 0); 1, problem, 0), caddie_map(value, level + 1),
    kind == "t_VEC" || kind == "t_COL" || kind == "t_VECSMALL" || kind == "t_LIST", caddie_items(Vec(value), level),
    kind == "t_MAT", caddie_items([value[row, ] | row <- [1..matsize(value)[1]]], level),
    kind == "t_CLOSURE", Str("m4 k$ kfunction kmin i", min(1, arity(value)), " kmax i", arity(value), " ktext s"),
    Str("m2 k$ k", kind, " ktext ", caddie_text(Str(value))));
}

caddie_error(problem) = Str("m2 kerror ", caddie_text(Str(problem)), " kname k", errname(problem));

\\ A matrix of one row or column is a flat list where that is the `rank` wanted.
caddie_result(value, wants_value, rank) =
{
  my(truth = iferr(if(value, 1, 0), problem, 1), words = "n");
  if(type(value) == "t_MAT" && rank < 2 && vecmin(matsize(value)) == 1, value = concat(Vec(value)));
  if(wants_value,
    words = iferr(caddie_words(value), problem, Str("m2 k$ kunreadable ktext ", caddie_text(Str(problem)))));
  Str("m2 ktruthy b", truth, " kvalue ", words);
}

\\ Keeps the value of one of the answer's statements, and says how many arguments it takes if it is a function.
caddie_values = Map();
caddie_keep(index, value) =
{
  if(type(value) != "t_CLOSURE", return("m0"));
  mapput(caddie_values, index, value);
  Str("m1 karity i", arity(value));
}

caddie_requests = fileopen("/dev/fd/3", "r");
caddie_replies = fileopen("/dev/fd/4", "w");
{
  while(type(caddie_line = filereadstr(caddie_requests)) == "t_STR",
    filewrite(caddie_replies, iferr(eval(caddie_line), caddie_problem, caddie_error(caddie_problem)));
    fileflush(caddie_replies));
}
