name: R
aliases: [Rscript]
extensions: [r]
install: apt install r-base-core python3
tool: R
readable_if_present: [/etc/R]
# With its own handler, R could not tell a full stack from any other fault.
environment: {R_NO_SEGV_HANDLER: "1", R_PROFILE_USER: "{folder}/run.R", OPENBLAS_NUM_THREADS: "1", TZ: UTC}
version: ["{tool}", --version]
run: &run [/usr/bin/env, "CADDIE_SOURCE={source}", "{tool}", --no-echo, --no-save, --no-restore, "{flags}",
           --args]
warm: *run
check: ["{tool}", --vanilla, --no-echo, -e, 'invisible(parse("{source}"))']
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, --interrupts,
         "{tool}", --vanilla, --no-echo, --max-ppsize=500000, "--file={folder}/worker.R",
         --args, "{folder}", "{source}"]
flag_pattern: --interactive
integer_bits: 53
out_of_memory: [cannot allocate, memory exhausted]
dialect:
  starts_slowly: true
  native_types: [array, tuple]
  usual_encodings: [words]
  list_literals: [["c(", ",", ")"]]
  echo: ' *\[[0-9]+\] +'
  comment: "#{}"
  implied_flags:
    - {sign: 'function.*(dump\(|dput\(|print\([[:alpha:].]+\))', flags: [--interactive],
       means: "a session, which prints a function as it was written (--interactive)"}
  causes:
    stack: '(Error[^:]*:\s+)?(evaluation nested too deeply|C stack usage|node stack overflow|protect\(\): protection stack overflow).*(\nExecution halted|\nCalls: |$)'
    numbers: '(\d+: )?(In .*|Warning):\s+NAs produced by integer overflow'
    name: '(Error[^:]*:\s+)?(could not find function ".*"|object ''.*'' not found)(\nExecution halted|\nCalls: |$)'
  shims:
    vector-conditions: R 4.1, where a vector as a condition stood for its first item
  same_as: ['r (>= ?)?(3(\.\d)*|4(\.[0-2])?)\+?', 'tio/r']
