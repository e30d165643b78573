name: Perl
aliases: [pl, perl5, Perl 5, Perl 5.10, perl5-cperl, Perl 5 (cperl)]
extensions: [pl]
install: apt install perl
tool: perl
# A fixed hash seed, so that the order of keys is the same on every run.
environment: {PERL_HASH_SEED: "1"}
version: ["{tool}", -e, "print $^V"]
run: ["{tool}", "{flags}", --, "{source}"]
driver: ["{tool}", "{flags}", "{folder}/driver.pl", "{source}"]
function_hints: [sub]
integer_bits: 63
out_of_memory: [Out of memory]
# -F pastes a pattern that starts with a slash or a quote into the program, and any pattern can hold (?{code}).
# -M pastes its text too, so it takes only a version, or names from a module that checks them.
flag_pattern:
  - -([aglnpswWX]|[0-7]|0x[0-9a-fA-F]{1,6})+
  - -[aglnpsw0-7]*F([^/'"{@[:space:]]{0,4}|//)
  - -C([0-9]{1,3}|[IOESioDAL]*)
  - -[aglnpsw0-7]*[Mm]v?5[.0-9]*
  - -[aglnpsw0-7]*[Mm](big(int|num|rat)|integer|utf8|feature|experimental|POSIX|ntheory|English)(=[:,[:alnum:]_.]+)?
  - -[aglnpsw0-7]*[Mm](List|Math|Scalar|Text|Algorithm|Time|Date|Unicode)(::[[:alnum:]]+)+(=[:,[:alnum:]_]+)?
