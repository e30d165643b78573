% Serves calls to a Brachylog answer under the supervisor. The answer is one predicate, of an input and an output
% variable, and each way to use it is listed as a function.
:- ensure_loaded(answer).
:- use_module(words).
:- initialization(serve, main).

%! mode(?Name, ?FewestArguments, ?MostArguments)
mode("predicate", 0, 2).
mode("generator", 0, 1).
mode("reversed", 1, 1).
mode("reversed_generator", 1, 1).

serve :-
    open('/dev/fd/3', read, Requests),
    open('/dev/fd/4', append, Replies),
    nb_setval(is_calling, false),
    on_signal(int, _, interrupt),
    repeat,
    (   read_words(Requests, Request)
    ->  once(catch(reply(Request, Reply), Error, error_reply(Error, Reply))),
        write_words(Replies, Reply),
        fail
    ;   !
    ).

interrupt(_) :-
    (   nb_getval(is_calling, true) -> throw(out_of_time)
    ;   true
    ).

error_reply(out_of_time, _{timeout: true}).
error_reply(error(resource_error(_), _), _{error: "resource_error", cause: "stack"}).
error_reply(Error, _{error: Text}) :-
    format(string(Text), '~W', [Error, [max_depth(6), quoted(true)]]).

reply(Request, Reply) :-
    get_dict(op, Request, _), !,
    answer_code(Code),
    (   catch(load_answer(Code), error(_, _), fail)
    ->  findall(_{name: Name, min: Fewest, max: Most, uses: []}, mode(Name, Fewest, Most), Functions),
        Reply = _{functions: Functions, only_definitions: true}
    ;   Reply = _{error: "it does not parse", syntax: true}
    ).
reply(Request, Reply) :-
    _{function: Index, calls: [Plain]} :< Request,
    maplist(typed, Plain, Arguments),
    findall(Each, mode(Each, _, _), Names),
    nth0(Index, Names, Name),
    setup_call_cleanup(nb_setval(is_calling, true),
                       once(use(Name, Arguments, Request, Reply)),
                       nb_setval(is_calling, false)).
reply(_, _{error: "a predicate cannot take these arguments"}).

%! use(+Mode, +Arguments, +Request, -Reply)
use("predicate", [], _, Reply) :- first(solve(_, Output), Output, Reply).
use("predicate", [Input], _, Reply) :- first(solve(Input, Output), Output, Reply).
use("predicate", [Input, Output], _, Reply) :- first(solve(Input, Output), _, Reply).
use("reversed", [Output], _, Reply) :- first(solve(Input, Output), Input, Reply).
use("generator", [], Request, Reply) :- every(solve(_, Output), Output, Request, Reply).
use("generator", [Input], Request, Reply) :- every(solve(Input, Output), Output, Request, Reply).
use("reversed_generator", [Output], Request, Reply) :- every(solve(Input, Output), Input, Request, Reply).

% It is truthy if it succeeds, whatever the result.
first(Goal, Result, Reply) :-
    (   call(Goal)
    ->  plain(Result, Plain),
        (   Plain == null -> Value = true
        ;   Value = Plain
        ),
        Reply = _{value: Value, truthy: true}
    ;   Reply = _{value: false, truthy: false}
    ).

every(Goal, Result, Request, _{value: Values, truthy: IsTruthy, more: HasMore}) :-
    (   get_dict(take, Request, Most) -> true
    ;   Most = infinite
    ),
    findall(Value, (limit(Most, Goal), plain(Result, Value)), Values),
    length(Values, Count),
    truth(Count > 0, IsTruthy),
    truth(Count == Most, HasMore).

truth(Goal, Truth) :-
    (   call(Goal) -> Truth = true
    ;   Truth = false
    ).
