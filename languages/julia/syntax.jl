# What can be told from the answer's parsed code.
using Base.Meta: isexpr

const MATRIX_NAMES = (:rotr90, :rotl90, :rot180, :eachrow, :eachcol, :dims, :CartesianIndices, :permutedims)

function statements_of(code)::Vector{Any}
    code isa LineNumberNode && return []
    isexpr(code, (:toplevel, :block)) || return Any[code]
    Any[statement for part in code.args for statement in statements_of(part)]
end

has_part(is_wanted, code)::Bool = is_wanted(code) || code isa Expr && any(part -> has_part(is_wanted, part), code.args)

is_malformed(code) = isexpr(code, (:error, :incomplete))
is_signature(code) = isexpr(code, :call) || isexpr(code, (:where, :(::))) && is_signature(code.args[1])
is_path(code) = code isa Symbol || isexpr(code, :., 2) && code.args[2] isa QuoteNode
is_alias(code) = isexpr(code, :(=)) && !is_signature(code.args[1]) && is_path(code.args[2])
is_matrix_sign(code) = code isa Symbol && code in MATRIX_NAMES || isexpr(code, :ref, 3) && !is_type_name(code.args[1])
is_type_name(code) = code isa Symbol && length(String(code)) > 2 && isuppercase(String(code)[1])

# Whether running it can neither read nor print.
function is_inert(code)::Bool
    isexpr(code, :(=)) && return is_signature(code.args[1]) || is_inert(code.args[2])
    !(code isa Expr) || isexpr(code, (:->, :function, :using, :import))
end

# The globals that lowered code refers to. Lowering has made every local a slot, and every field a quoted symbol.
function add_globals!(found::Set{Symbol}, code)
    code isa Symbol && push!(found, code)
    code isa GlobalRef && push!(found, code.name)
    code isa QuoteNode && code.value isa Expr && add_globals!(found, code.value)
    code isa Core.ReturnNode && isdefined(code, :val) && add_globals!(found, code.val)
    for part in (code isa Expr ? code.args : code isa Core.CodeInfo ? code.code : [])
        add_globals!(found, part)
    end
    found
end

# Before 1.0, `a?b:c` needed no spaces. They are put in where the parser asks for them.
function with_spaced_conditionals(source::String)::String
    stream = Base.JuliaSyntax.parse!(Base.JuliaSyntax.ParseStream(source))
    places = Int[one.first_byte for one in stream.diagnostics if startswith(one.message, "space required")]
    bytes = Vector{UInt8}(source)
    for place in sort!(places; rev = true)
        insert!(bytes, place, UInt8(' '))
    end
    String(bytes)
end
