# Turns results into the supervisor's words.
const ANY_RANK = typemax(Int)
# `serve` sets these, since the supervisor is not there when this is compiled.
const MOST_ITEMS, MOST_LEVELS = Ref(typemax(Int)), Ref(typemax(Int))

const Members = Vector{Pair{String,String}}

text_word(text::String) = "s" * bytes2hex(codeunits(text))
boolean_word(truth::Bool) = truth ? "b1" : "b0"
list_words(items::Vector{String}) = join(["l$(length(items))"; items], ' ')
object_words(members::Members) = join(["m$(length(members))"; ["$(text_word(k)) $v" for (k, v) in members]], ' ')

function arity_members(callable)::Members
    counts = Int[method.nargs - 1 - method.isva for method in methods(callable)]
    is_open = isempty(counts) || any(method -> method.isva, methods(callable))
    ["min" => "i$(isempty(counts) ? 0 : minimum(counts))", "max" => is_open ? "n" : "i$(maximum(counts))"]
end

function opaque_words(value)
    value isa Function && return object_words(["\$" => "kfunction"; arity_members(value); "text" => "s"])
    object_words(["\$" => text_word(String(nameof(typeof(value)))), "text" => text_word(repr(value)::String)])
end

function number_words(number)::String
    number isa Bool && return boolean_word(number)
    number isa Integer && return "i" * string(number)
    number isa Union{Rational,BigFloat} && isinteger(number) && return "i" * string(BigInt(number))
    number isa Rational && isfinite(number) && return "q$(number.num)/$(number.den)"
    number isa Real && return "f" * string(Float64(number))
    isreal(number) ? number_words(real(number)) : opaque_words(number)
end

function dictionary_words(dictionary, level::Int)
    pairs = item_words(keys(dictionary), level) .* " " .* item_words(values(dictionary), level)
    join(["d$(length(pairs))"; pairs], ' ')
end

function item_words(items, level::Int, take::Int = -1)
    is_large = take < 0 && (items isa AbstractArray && length(items) > MOST_ITEMS[] || level > MOST_LEVELS[])
    is_large && error("the result is too large or too deep")
    words = String[]
    take == 0 && return words
    for item in items
        push!(words, value_words(item, level + 1))
        length(words) == take && break
        length(words) > MOST_ITEMS[] && error("the result is too large")
    end
    words
end

# Julia keeps an array column by column.
function array_words(words::Vector{String}, extents::Vector{Int})::String
    length(extents) == 1 && return list_words(words)
    list_words(String[array_words(words[row:extents[1]:end], extents[2:end]) for row in 1:extents[1]])
end

# A row or a column is a flat list where that is the `rank` wanted.
function value_words(value, level::Int, rank::Int = ANY_RANK)::String
    value isa Number && return number_words(value)
    value isa Union{AbstractString,AbstractChar,Symbol} && return text_word(String(string(value)))
    value === nothing && return "n"
    value isa CartesianIndex && return value_words(Tuple(value), level)
    value isa AbstractDict && return dictionary_words(value, level)
    is_list(value) || return opaque_words(value)
    words = item_words(value, level)
    extents = has_extents(value) ? Int[size(value)...] : [length(words)]
    while length(extents) > max(rank, 1) && 1 in extents
        deleteat!(extents, findfirst(==(1), extents))
    end
    isempty(extents) ? words[1] : array_words(words, extents)
end

is_list(value) = applicable(iterate, value) && !(value isa RegexMatch)
has_extents(value) = Base.IteratorSize(typeof(value)) isa Base.HasShape
is_lazy(value) = value isa AbstractRange ||
    is_list(value) && !(value isa Union{AbstractArray,AbstractString,AbstractChar,AbstractDict,Number,Tuple})

function readable_words(value, rank::Int = ANY_RANK)
    try
        value_words(value, 0, rank)
    catch problem
        "u" * bytes2hex(codeunits(error_text(problem)))
    end
end

function result_members(value, rank::Int, take::Int)::Members
    take >= 0 && is_lazy(value) || return ["value" => readable_words(value, rank)]
    words = item_words(value, 0, take)
    length(words) == take ? ["value" => list_words(words), "more" => "b1"] : ["value" => list_words(words)]
end
