# The package format's codes for the languages that Caddie runs, each with Caddie's id. The first extension is the
# one that is written. `shebang` marks a language that shares an extension with a later one.
- {code: bash, id: bash, extensions: [sh]}
- {code: c, id: c, extensions: [c]}
- {code: cpp, id: cpp, extensions: [cpp, cc, cxx, c++, C]}
- {code: go, id: go, extensions: [go]}
- {code: haskell, id: haskell, extensions: [hs]}
- {code: java, id: java, extensions: [java]}
- {code: javascript, id: javascript, extensions: [js]}
- {code: lua, id: lua, extensions: [lua]}
- {code: perl, id: perl, extensions: [pm]}
- {code: php, id: php, extensions: [php]}
- {code: python2, id: python2, extensions: [py2], shebang: python2}
- {code: python3, id: python, extensions: [py, py3]}
- {code: ruby, id: ruby, extensions: [rb]}
- {code: rust, id: rust, extensions: [rs]}
