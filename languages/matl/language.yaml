name: MATL
interpreter:
  project: https://github.com/lmendo/MATL
  commit: f0400d410c5ec773ae921e50f2416f3bcc393219
  has: matl_compile.m
install: apt install octave octave-image octave-statistics python3
tool: octave-cli
includes: [octave, harness]
environment: {OCTAVE_SITE_INITFILE: "{folder}/octaverc", OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1"}
version: ["{tool}", --version]
compile: ["{tool}", -qfHW, --path, "{interpreter}", "{folder}/caddie_matl_compile.m", "{source}", "{out}"]
run: ["{tool}", -qHW, --no-init-file, --path, "{out}", --eval, MATLc]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks,
         "{tool}", -qHW, --no-init-file, --path, "{folder}", --path, "{out}", "{folder}/caddie_start.m",
         "{folder}/caddie_matl_function.m"]
integer_bits: 53
out_of_memory: [out of memory or dimension too large]
dialect:
  starts_slowly: true
  reads_argv: false
  native_types: [column, cell]
  list_literals: [["[", " ", "]"]]
  causes:
    stack: '(error: )?max_recursion_depth exceeded(\nerror: called from|$)'
  same_as: ['tio/matl']
