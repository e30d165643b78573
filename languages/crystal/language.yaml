name: Crystal
extensions: [cr]
install: apt install crystal
tool: crystal
environment: {CRYSTAL_CACHE_DIR: /tmp/cache}
version: ["{tool}", --version]
compile: ["{tool}", build, --no-debug, --no-color, --threads, "1", -o, "{out}/answer", "{source}"]
run: ["{out}/answer"]
out_of_memory: [Out of Memory]
integer_bits: 31
dialect:
  falsy: ["", "false", "nil"]
  comment: "#{}"
  causes:
    stack: 'Stack overflow \(e\.g\., infinite or very deep recursion\)'
    numbers: 'Unhandled exception: Arithmetic overflow \(OverflowError\)'
  same_as: ['crystal 1\.6[.\d]*']
