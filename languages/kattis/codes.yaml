# The package format's codes for the languages that Caddie runs, each with Caddie's id. The first extension is the
# one that is written. `shebang` marks a language that shares an extension with a later one.
#
# `compile` and `run` replace those of Caddie's definition, where that lets through more than a package's judge.
# `opening` is put before a source that lacks its `sign`. `entry` names the file in which Caddie's compiler says where
# a program starts, and the format's default for that. `validates` marks the languages of 2025-09's validators.
- {code: bash, id: bash, extensions: [sh]}
- code: c
  id: c
  extensions: [c]
  validates: true
  compile: ["{tool}", -O2, -std=gnu17, -w, "{source}", -o, "{out}/answer", -lm]
- code: cpp
  id: cpp
  extensions: [cpp, cc, cxx, c++, C]
  validates: true
  compile: ["{tool}", -O2, -std=gnu++23, -w, "{source}", -o, "{out}/answer"]
- {code: go, id: go, extensions: [go]}
- {code: haskell, id: haskell, extensions: [hs]}
- code: java
  id: java
  extensions: [java]
  entry: {file: out/main-class, default: Main}
  compile: ["{tool}", -J-Xmx512m, -J-XX:+UseSerialGC, -J-XX:-UsePerfData, -encoding, UTF-8, -d, "{out}", "{source}"]
  run: [/usr/bin/java, "-Xmx{memory}m", -Xms8m, -Xss64m, -XX:+UseSerialGC, -XX:-UsePerfData, -Xlog:disable,
        -Dfile.encoding=UTF-8, -cp, "{out}", "{entry}"]
- {code: javascript, id: javascript, extensions: [js], run: ["{tool}", "{source}"]}
- {code: lua, id: lua, extensions: [lua]}
- {code: perl, id: perl, extensions: [pm]}
- code: php
  id: php
  extensions: [php]
  opening: {text: "<?php\n", sign: "<?"}
  run: ["{tool}", -n, -d, display_errors=stderr, -d, "memory_limit={memory}m", -f, "{source}"]
- {code: python2, id: python2, extensions: [py2], shebang: python2}
- code: python3
  id: python
  extensions: [py, py3]
  validates: true
  # With the standard library alone: NumPy is another language there.
  run: ["{tool}", -ES, -Xutf8, -c,
        "import site, sys; site.setquit(); exec(open(sys.argv.pop(), 'rb').read(), dict(__name__='__main__'))",
        "{source}"]
- {code: python3numpy, id: python, extensions: [py, py3]}
- {code: ruby, id: ruby, extensions: [rb]}
- {code: rust, id: rust, extensions: [rs]}
