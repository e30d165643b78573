name: C
aliases: [C90, gcc, c-gcc, c_gcc, C (gcc), C89, C99, C11, ANSI C, GNU C, C(GCC)]
extensions: [c]
install: apt install gcc libc6-dev python3
tool: gcc
version: ["{tool}", --version]
# No optimisation: golfed C leans on what unoptimised code leaves in registers. With no PIE, the address of
# a string fits in an `int`.
compile: ["{tool}", -std=gnu17, -w, -fpermissive, -pipe, -fno-pie, -no-pie, "{source}", -o, "{out}/answer",
          "{flags}", -lm]
run: ["{out}/answer"]
includes: [harness, c-family]
program_sign: '(^|[^[:alpha:]_])main[[:space:]]*[(=[]'
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}", "{flags}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", "{out}/worker"]
flag_pattern:
  - -O[0-3sg]?|-Ofast|-l(m|gmp|pthread)|-w|-ansi|-trigraphs|-m(32|64)
  - --?std=(c|gnu)[0-9][0-9x]
  - -f(wrapv|(un)?signed-char|no-builtin|no-stack-protector|common)
  - -z ?execstack
  - -W(all|extra)|-pedantic|-pthread|-lquadmath|-march=native|-m(bmi2?|avx2?|popcnt)|-Wl,-z,execstack
  - -Wno-(implicit(-int|-function-declaration)?|int-conversion|return-type|narrowing|parentheses|error)
  - -f(openmp|fast-math|unroll(-all)?-loops|permissive)
counted_flag_pattern: -D.+|-Wno-[-a-z]+|-include ?[a-z0-9_/+]+(\.h)?
unconfined_flags: {-m32: it allows no 32-bit system call}
integer_bits: 31
dialect:
  native_types: [buffer]
  comment: "/*{}*/"
  unbuffered: [LD_PRELOAD=/usr/libexec/coreutils/libstdbuf.so, _STDBUF_O=0]
  same_as: ['(gnu |ansi )?c ?(89|90|99|11|17)?( gcc| linux| posix)*|gcc', 'c_gcc|tio/c-gcc']
