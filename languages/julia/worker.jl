# Speaks the driver protocol in words.
mutable struct Answer
    const source::String
    const statements::Vector{Any}
    const styles::Vector{Style}  # The likeliest first.
    functions::Vector{Definition}
    state::State
    is_fresh::Bool
end

function Answer(source::String, name::String)
    code = Meta.parseall(source; filename = name)
    chars, matrices = has_part(part -> part isa Char, code), has_part(is_matrix_sign, code)
    styles = [Style(chars ⊻ a, matrices ⊻ b) for b in (false, true) for a in (false, true)]
    # What a first try has printed cannot be taken back.
    occursin(r"print|show|write", source) && resize!(styles, 1)
    Answer(source, statements_of(code), styles, [], State(false, []), true)
end

run_quietly(answer::Answer) = redirect_stdout(() -> run_statements(answer.statements), devnull)

function load(answer::Answer, request::Object)::Members
    for code in answer.statements
        is_malformed(code) || continue
        return ["error" => text_word(error_text(code.args[1])), "syntax" => "b1"]
    end
    definitions = haskey(request, "quiet") ? run_quietly(answer) : run_statements(answer.statements)
    answer.functions = Base.invokelatest(listed_functions, definitions)::Vector{Definition}
    answer.state = State(answer.source, definitions)
    describe(one) = object_words([
        "name" => text_word(String(one.name))
        "uses" => list_words(map(text_word, uses_of(one, definitions, answer.functions)))
        Base.invokelatest(arity_members, one.value)::Members
    ])
    listed = list_words(String[describe(one) for one in answer.functions])
    ["functions" => listed, "only_definitions" => boolean_word(all(is_inert, answer.statements))]
end

function reload!(answer::Answer)
    definitions = run_quietly(answer)
    answer.state = State(answer.source, definitions)
    answer.functions = [definitions[findfirst(one -> one.name == old.name, definitions)] for old in answer.functions]
end

# `"a" in "abc"` raises no MethodError, though it is one.
is_type_error(problem) = problem isa MethodError || problem isa ErrorException && startswith(problem.msg, "use occursin")

# Gives the result and the arguments. Where it has no method for one style of arguments, the next is tried.
function apply(callable, calls::Vector{Any}, styles::Vector{Style})
    tried, first_problem = Vector{Any}[], nothing
    for style in styles
        groups = Vector{Any}[Any[as_argument(argument, style) for argument in group] for group in calls]
        arguments = reduce(vcat, groups)
        types = Any[typeof(argument) for argument in arguments]
        types in tried && continue
        push!(tried, types)
        try
            value = callable
            for group in groups
                value = Base.invokelatest(value, group...)
            end
            return Any[value, arguments]
        catch problem
            is_type_error(problem) || rethrow()
            first_problem = something(first_problem, problem)
        end
    end
    throw(first_problem)
end

function call(answer::Answer, request::Object)::Members
    wants(option) = get(request, option, false) === true
    wants("fresh") && !answer.is_fresh && may_have_changed(answer.state) && reload!(answer)
    answer.is_fresh = false
    value, arguments = apply(answer.functions[request["function"] + 1].value, request["calls"], answer.styles)
    reply = ["truthy" => boolean_word(value === true)]
    value isa Union{Int,AbstractArray{Int}} && push!(reply, "bits" => "i63")
    rank, take = get(request, "rank", ANY_RANK), get(request, "take", -1)
    append!(reply, wants("ignore_value") ? ["value" => "n"] : Base.invokelatest(result_members, value, rank, take))
    wants("arguments") || return reply
    push!(reply, "arguments" => list_words(String[Base.invokelatest(readable_words, one) for one in arguments]))
end

function reply_to(answer::Answer, line::String)
    request = read_line(line)::Object
    try
        object_words(haskey(request, "op") ? load(answer, request) : call(answer, request))
    catch problem
        object_words(["error" => text_word(Base.invokelatest(error_text, problem)::String)])
    end
end

function serve(source::String, path::String)
    answer = Answer(source, basename(path))
    MOST_ITEMS[], MOST_LEVELS[] = parse(Int, ENV["CADDIE_MOST_ITEMS"]), parse(Int, ENV["CADDIE_MOST_LEVELS"])
    requests, replies = fdio(3), fdio(4)
    while !eof(requests)
        reply = reply_to(answer, readline(requests))
        flush(stdout)
        println(replies, reply)
        flush(replies)
    end
end
