name: C++
aliases: [g++, cpp-gcc, cpp-clang, cplusplus_gcc, cplusplus_clang, cplusplus, C++ (gcc), C++ (g++), C++ (clang), C++11,
          C++14, C++17, C++20]
extensions: [cpp, cc, cxx, c++]
install: apt install g++ python3
tool: g++
version: ["{tool}", --version]
compile: ["{tool}", -std=gnu++20, -w, -pipe, "{source}", -o, "{out}/answer", "{flags}"]
run: ["{out}/answer"]
includes: [harness, c-family]
program_sign: '(^|[^[:alnum:]_])main[[:space:]]*[(=[]'
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}", "{flags}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", "{out}/worker"]
out_of_memory: ["std::bad_alloc"]
flag_pattern:
  - -O[0-3sg]?|-Ofast|-l(m|gmp|gmpxx|pthread)|-w|-ansi|-trigraphs|-m(32|64)
  - --?std=(c|gnu)\+\+[0-9][0-9a-z]
  - -f(wrapv|(un)?signed-char|permissive|concepts(-ts)?)
  - -W(all|extra)|-pedantic|-pthread|-lquadmath|-march=native|-m(bmi2?|avx2?|popcnt)|-Wl,-z,execstack
  - -Wno-(implicit(-int|-function-declaration)?|int-conversion|return-type|narrowing|parentheses|error)
  - -f(openmp|fast-math|unroll(-all)?-loops)
counted_flag_pattern: -D.+|-Wno-[-a-z]+|-include ?[a-z0-9_/+]+(\.h)?
unconfined_flags: {-m32: it allows no 32-bit system call}
integer_bits: 31
dialect:
  native_types: [buffer]
  comment: "/*{}*/"
  unbuffered: [LD_PRELOAD=/usr/libexec/coreutils/libstdbuf.so, _STDBUF_O=0]
  causes:
    numbers: 'terminate called after throwing an instance of ''std::out_of_range''\n  what\(\):  stou?[il]+$'
  same_as: ['(gnu )?c\+\+ ?(98|03|11|14|17|20)?( gcc| g\+\+| linux)*|g\+\+', 'cplusplus_gcc|tio/cpp-gcc']
