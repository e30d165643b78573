name: Raku
aliases: [perl6, Perl 6, rakudo, Raku (Perl 6), Perl 6 (Rakudo)]
extensions: [raku, p6]
install: apt install rakudo
tool: [raku, rakudo]
version: ["{tool}", -e, 'say "Rakudo ", $*RAKU.compiler.version']
run: ["{tool}", "{flags}", "{source}"]
out_of_memory: [Memory allocation failed]
flag_pattern: -[np]
