# Runs while the launcher is compiled, so that the code for the usual values is compiled with it.
precompile(main, ())
precompile(run_statements, (Vector{Any},))
precompile(with_spaced_conditionals, (String,))
precompile(reload!, (Answer,))
for type in (Base.PipeEndpoint, IOStream), text in (String, Int, Char, Bool, Float64)
    precompile(println, (type, text))
    precompile(print, (type, text))
    precompile(flush, (type,))
    precompile(readline, (type,))
end

let
    samples = Any[
        1, 1.5, true, "a", big(2), [], Any[1, 2], Any[1, 1.5], Any[true], Any["a", "b"], Any["ab"], Any[1, "a"],
        Any[Any[1]], Any[Any[1.5]], Any[Any[true]], Any[Any["a"]], Object("\$tuple" => Any[1, 2]),
        Object("\$character" => "a"), Object("\$characters" => "a"), Object("\$bigint" => "1"),
        Object("\$array" => Any[Any[1]]), Object("\$cells" => Any[Any[0, 0, "a"]]),
    ]
    # A module cannot be made now, so this answer is given its functions.
    answer = Answer("f(x)=x[1,'a']\nf(((", "answer.jl")
    reply_to(answer, "m1 s6f70 s6c6f6164")
    answer.functions = [Definition(:f, one, Set([:f]), false) for one in Any[identity, sqrt, first, only]]
    for index in 0:3, sample in samples
        try
            call(answer, Object("function" => index, "calls" => Any[Any[sample]], "arguments" => true))
        catch problem
            error_text(problem)
        end
    end
    for sample in samples, chars in (false, true), matrices in (false, true)
        result_members(as_argument(sample, Style(chars, matrices)), 1, 1)
    end
    for result in Any[1:2, trues(1), trues(1, 1), 1 // 2, Set(1), split("a"), identity, nothing]
        result_members(result, 1, -1)
    end
    uses_of(answer.functions[1], answer.functions, listed_functions(answer.functions))
    may_have_changed(State(answer.source, [Definition(:v, [1], Set(), false)]))
    add_globals!(Set{Symbol}(), Meta.lower(Launcher, :(x -> x + 1)))
    read_line("l5 i1 f1.5 b1 n m1 s61 s")
    foreach(error_text, Any[LoadError("", 1, UndefVarError(:x)), TypeError(:if, Bool, 1)])
end
