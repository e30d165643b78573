name: Julia
aliases: [julia1x, Julia 1, Julia 1.x, Julia 1.0]
extensions: [jl]
install: scripts/install-languages julia
conda_packages: julia=1.10
debian_packages: python3
tool: [/opt/caddie/julia/bin/julia]
readable_if_present: [/opt/caddie/julia]
environment: {OPENBLAS_NUM_THREADS: "1", JULIA_LOAD_PATH: "@stdlib", JULIA_PKG_OFFLINE: "true", JULIA_PKG_SERVER: ""}
version: ["{tool}", --version]
includes: [harness]
prepare: ["{tool}", --startup-file=no, -O1, "{folder}/prepare.jl", "{out}"]
# -O1 compiles as quickly as -O0, and --compile=min runs loops a thousand times slower.
run: ["{tool}", --startup-file=no, -O1, "{folder}/start.jl", "{prepared}", run, "{flags}", "{source}"]
check: ["{tool}", --startup-file=no, -O1, "{folder}/start.jl", "{prepared}", check, "{flags}", "{source}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads,
         "{tool}", --startup-file=no, -O1, "{folder}/start.jl", "{prepared}", serve, "{flags}", "{source}"]
flag_pattern: --unspaced
integer_bits: 63
out_of_memory: [OutOfMemoryError]
dialect:
  starts_slowly: true
  native_types: [array, tuple, bigint, character, characters, fraction]
  comment: "# {}"
  causes:
    stack: '(ERROR: )?(line \d+: )?StackOverflowError$'
    numbers: '(ERROR: )?(line \d+: )?OverflowError: .*$'
    name: '(ERROR: )?(line \d+: )?UndefVarError: .*$'
  implied_flags:
    - {sign: '[^ ]\?|\?[^ ]', flags: [--unspaced], means: "Julia 0.6's a?b:c, which needs no spaces (--unspaced)"}
  same_as: ['julia v?1(\.(\d|10|x))*\+?', 'tio/julia1x']
