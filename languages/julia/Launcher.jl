# Runs an answer as a program, or serves calls to it under the supervisor.
module Launcher

# Or else each new type of the answer's would have this code compiled again.
@nospecialize

include("errors.jl")
include("arguments.jl")
include("results.jl")
include("syntax.jl")
include("loader.jl")
include("worker.jl")

function run_program(source::String, path::String)
    setglobal!(Base, :PROGRAM_FILE, path)
    try
        include_string(Main, source, path)
    catch problem
        println(stderr, "ERROR: ", error_text(problem))
        exit(1)
    end
end

# Julia runs what comes before a syntax error, which may print the answer.
function check_program(source::String, path::String)
    for code in statements_of(Meta.parseall(source; filename = basename(path)))
        if is_malformed(code)
            println(stderr, error_text(code.args[1]))
            exit(1)
        end
        is_inert(code) || return
    end
end

# start.jl has taken the lock that loading needs.
function main()
    prepared, mode = splice!(ARGS, 1:2)
    is_unspaced = ARGS[1] == "--unspaced"
    path = last(splice!(ARGS, 1:1 + is_unspaced))
    source = is_unspaced ? with_spaced_conditionals(read(path, String)) : read(path, String)
    if occursin("Statistics", source)
        package = Base.identify_package("Statistics")
        Base._tryrequire_from_serialized(package, "$prepared/Statistics.ji", "$prepared/Statistics.so")
    end
    unlock(Base.require_lock)
    mode == "run" ? run_program(source, path) : mode == "check" ? check_program(source, path) : serve(source, path)
end

include("rehearsal.jl")

end
