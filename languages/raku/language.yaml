name: Raku
aliases: [perl6, Perl 6, rakudo, Raku (Perl 6), Perl 6 (Rakudo), Raku (Perl 6) (rakudo)]
extensions: [raku, p6]
install: apt install rakudo python3
tool: [raku, rakudo]
version: ["{tool}", -e, 'say "Rakudo ", $*RAKU.compiler.version']
run: ["{tool}", "{flags}", "{source}"]
# -c would run these phasers, which may print the answer before the parser fails.
check: [/bin/sh, -c, 'grep -qE "BEGIN|CHECK" "{source}" || exec "$0" -c "$@"', "{tool}", "{flags}", "{source}"]
includes: [harness]
prepare: [/bin/sh, "{folder}/prepare.sh", "{tool}", "{out}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks, --reloads, "{tool}", "{folder}/worker.raku",
         "{prepared}/parts.moarvm", "{source}"]
function_hints: ["{", "*", "&", /, ∞]
out_of_memory: [Memory allocation failed]
flag_pattern: -[np]
code_flags: [{pattern: "-[np]?e"}]
dialect:
  starts_slowly: true
  native_types: [tuple, fraction]
  list_literals: [["(", " ", ")"], ["[", " ", "]"]]
  comment: "# {}"
  causes:
    numbers: 'Numeric overflow(\n  in |$)'
    name: '(line \d+: )?Undeclared (routine|name)s?:\n'
  same_as: ['(raku|perl ?6|rakudo)( perl ?6| raku| rakudo)*', 'tio/perl6']
