% Values as the supervisor's words. An object is a dict, and a boolean or null is an atom.
:- module(words, [read_words/2, write_words/2]).
:- use_module(library(utf8)).

%! read_words(+Stream, -Value) is semidet.
read_words(Stream, Value) :-
    read_line_to_string(Stream, Line),
    Line \== end_of_file,
    split_string(Line, " ", "", Words),
    once(phrase(value(Value), Words)).

value(Value) --> [Word], { sub_atom(Word, 0, 1, _, Tag), sub_string(Word, 1, _, 0, Rest) }, value(Tag, Rest, Value).

value(i, Digits, Integer) --> { number_string(Integer, Digits) }.
value(f, Digits, Float) --> { number_string(Number, Digits), Float is float(Number) }.
value(b, "1", true) --> [].
value(b, "0", false) --> [].
value(n, _, null) --> [].
value(s, Hex, String) -->
    { string_codes(Hex, Digits), bytes(Digits, Bytes), phrase(utf8_codes(Codes), Bytes), string_codes(String, Codes) }.
value(l, Count, Items) --> { number_string(Length, Count), length(Items, Length) }, foldl(value, Items).
value(m, Count, Dict) -->
    { number_string(Length, Count), length(Pairs, Length) }, foldl(pair, Pairs), { dict_pairs(Dict, _, Pairs) }.

pair(Key-Value) --> value(Name), { atom_string(Key, Name) }, value(Value).

bytes([], []).
bytes([High, Low|Digits], [Byte|Bytes]) :- number_codes(Byte, [0'0, 0'x, High, Low]), bytes(Digits, Bytes).

%! write_words(+Stream, +Value) is det.
write_words(Stream, Value) :-
    once(put_value(Stream, Value)),
    nl(Stream),
    flush_output(Stream).

put_value(Stream, null) :- !, write(Stream, 'n ').
put_value(Stream, true) :- !, write(Stream, 'b1 ').
put_value(Stream, false) :- !, write(Stream, 'b0 ').
put_value(Stream, Integer) :- integer(Integer), !, format(Stream, 'i~d ', [Integer]).
put_value(Stream, Number) :- number(Number), !, format(Stream, 'f~17g ', [Number]).
put_value(Stream, String) :-
    string(String), !,
    string_codes(String, Codes),
    phrase(utf8_codes(Codes), Bytes),
    write(Stream, s),
    forall(member(Byte, Bytes), format(Stream, '~16r~16r', [Byte >> 4, Byte /\ 15])),
    write(Stream, ' ').
put_value(Stream, Items) :-
    is_list(Items), !,
    length(Items, Length),
    format(Stream, 'l~d ', [Length]),
    maplist(put_value(Stream), Items).
put_value(Stream, Dict) :-
    dict_pairs(Dict, _, Pairs),
    length(Pairs, Length),
    format(Stream, 'm~d ', [Length]),
    forall(member(Key-Value, Pairs), (format(Stream, 'k~w ', [Key]), put_value(Stream, Value))).
