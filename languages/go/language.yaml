name: Go
aliases: [golang]
extensions: [go]
install: apt install golang-go python3
tool: [go, /usr/local/go/bin/go]
environment: {GOCACHE: /tmp/cache, GO111MODULE: "off", GOTOOLCHAIN: local}
version: ["{tool}", version]
compile: ["{tool}", build, -ldflags=-s, -o, "{out}/answer", "{source}"]
run: ["{out}/answer"]
includes: [harness]
program_sign: 'func[[:space:]]+main[[:space:]]*\('
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", "{out}/worker"]
out_of_memory: [out of memory]
integer_bits: 63
dialect:
  comment: "//{}"
  causes:
    stack: 'runtime: goroutine stack exceeds \d+-byte limit\n'
  same_as: ['go(lang)?( 1\.1?\d\+?)?', 'tio/go']
