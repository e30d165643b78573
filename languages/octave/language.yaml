name: Octave
aliases: [GNU Octave, MATLAB/Octave, Octave/MATLAB, MATLAB / Octave, Octave / MATLAB, Octave with Image Package]
extensions: [m]
install: apt install octave octave-image octave-communications python3
tool: octave-cli
environment: {OCTAVE_SITE_INITFILE: "{folder}/octaverc", OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1"}
version: ["{tool}", --version]
run: ["{tool}", -qHW, --no-init-file, "{source}"]
check: ["{tool}", -qfHW, --eval, '__parse_file__("{source}");']
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks,
         "{tool}", -qHW, --no-init-file, --path, "{folder}", "{folder}/caddie_start.m", "{source}"]
function_hints: ["@", function]
integer_bits: 53
out_of_memory: [out of memory or dimension too large]
dialect:
  starts_slowly: true
  native_types: [column, cell]
  list_literals: [["[", " ", "]"]]
  echo: "(ans|[A-Za-z_]) =( |\n\n?)"
  comment: "% {}"
  causes:
    stack: '(error: )?max_recursion_depth exceeded(\nerror: called from|$)'
    name: '(error: )?''\w+'' undefined( near .*)?(\nerror: called from|$)'
  shims:
    assigning-lambdas: Octave 6, which let an anonymous function assign
  same_as: ['(gnu |matlab ?/ ?)?octave( ?/ ?matlab| with (image|communications) package)?', 'tio/octave']
