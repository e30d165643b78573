name: C (tcc)
aliases: [c-tcc]
install: apt install tcc gcc libc6-dev python3
tool: tcc
readable: [/usr/bin/gcc]
source_name: answer.c
version: ["{tool}", -v]
compile: ["{tool}", -w, "{source}", -o, "{out}/answer", "{flags}", -lm]
run: ["{out}/answer"]
includes: [c, harness, c-family]
program_sign: '(^|[^[:alpha:]_])main[[:space:]]*[(=[]'
harness: [/usr/bin/python3, -BS, "{folder}/build_tcc.py", "{source}", "{out}", /usr/bin/gcc, "{flags}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", "{out}/worker"]
flag_pattern: -l(m|pthread)|-w|-f(un)?signed-char
counted_flag_pattern: -D.+|-include ?[a-z0-9_/+]+(\.h)?
integer_bits: 31
dialect:
  native_types: [buffer]
  comment: "/*{}*/"
  unbuffered: [LD_PRELOAD=/usr/libexec/coreutils/libstdbuf.so, _STDBUF_O=0]
  # As for Clang.
  older: c
  changes_often: true
