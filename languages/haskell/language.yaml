name: Haskell
aliases: [ghc, Haskell (GHC)]
extensions: [hs]
install: apt install ghc python3
tool: ghc
readable_if_present: [/var/lib/ghc]
version: ["{tool}", --version]
compile: ["{tool}", -v0, -w, -rtsopts=ignoreAll, -optl-s, -outputdir, build, "{flags}", "{source}", -o, "{out}/answer"]
run: ["{out}/answer"]
includes: [harness]
program_sign: '(^|[^[:alnum:]_"])main[[:space:]]*[=|]'
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}", "{flags}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", "{out}/worker"]
out_of_memory: [out of memory, Heap exhausted]
# GHC refuses an extension that it does not know.
flag_pattern: -O[0-3]?|-X[A-Za-z0-9]+|-cpp
dialect:
  native_types: [fraction]
  comment: "-- {}"
  causes:
    numbers: 'answer: arithmetic overflow$'
  same_as: ['haskell ghc|ghc', 'tio/haskell']
