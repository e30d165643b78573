name: Perl
aliases: [pl, perl5, Perl 5, Perl 5.10, perl5-cperl, Perl 5 (cperl)]
extensions: [pl]
install: apt install perl
tool: perl
# A fixed hash seed, so that the order of keys is the same on every run.
environment: {PERL_HASH_SEED: "1"}
version: ["{tool}", -e, "print $^V"]
run: ["{tool}", "{flags}", --, "{source}"]
integer_bits: 63
out_of_memory: [Out of memory]
# -M takes a version, or a module with a list of names. -F pastes a pattern that starts with a slash or a quote
# into the program, and any pattern can hold (?{code}), so it takes a few plain characters or an empty pattern.
flag_pattern: >-
  -([aglnpswWX]|[0-7]|0x[0-9a-fA-F]+)+|-[aglnpsw0-7]*F([^/'"{@[:space:]]{0,4}|//)|-C([0-9]+|[IOESioDAL]*)|-[Mm]v?5[.0-9]*|-[Mm]-?[A-Za-z][A-Za-z0-9_]*(::[A-Za-z0-9_]+)*(=:?[A-Za-z0-9_]+(,:?[A-Za-z0-9_]+)*)?
