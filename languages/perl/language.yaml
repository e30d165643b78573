name: Perl
aliases: [pl, perl5, Perl 5, Perl 5.10, perl5-cperl, Perl 5 (cperl), Perl 5.10+, Perl 5.14, Perl 5.26, Perl 5.28]
extensions: [pl]
install: apt install perl python3
tool: perl
# A fixed hash seed, so that the order of keys is the same on every run.
environment: {PERL_HASH_SEED: "1"}
version: ["{tool}", -e, "print $^V"]
run: ["{tool}", "{flags}", --, "{source}"]
# -c would run a BEGIN block, which may print the answer before the parser fails.
check: [/bin/sh, -c, 'grep -q BEGIN "{source}" || exec "$0" -c "$@"', "{tool}", "{flags}", --, "{source}"]
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks, "{tool}", "{flags}", "{folder}/start.pl", "{source}"]
function_hints: [sub]
integer_bits: 63
out_of_memory: [Out of memory]
# An answer can read back any digit after -0, -l or -C, and any name after -M, so only the usual ones are free.
flag_pattern:
  - -([aglnpswWX]|0(777|12|40)?|l0?(12|40))+
  - -([aglnpsw]|0(777)?)*F(,|\\[nt]|/,?/|""|'')?
  - -([aglnpsw]|0(777)?)*C(7|S|SA|SD|SDA|A|I|O|IO)?
  - -([aglnpsw]|0(777)?)*[Mm](5\.0[1-3][02468]|v?5\.[1-3][02468](\.0)?|5\.01)
  - -([aglnpsw]|0(777)?)*[Mm](big(int|num|rat)|integer|utf8|POSIX|ntheory|English|Socket|List::(More)?Utils?)(=:all)?
  - -([aglnpsw]|0(777)?)*[Mm]Math::(Big(Int|Float|Rat)|Complex|Trig|Prime::Util)(=:all|=:constant)?
  - -([aglnpsw]|0(777)?)*[Mm](Text::(Tabs|Wrap)|Time::(Local|Piece)|Unicode::Normalize)
  - -M(-utf8|-strict|re=eval)|-([aglnpsw]|0(777)?)*[Mm](feature|experimental)[=+ ]((say|state|signatures|bitwise|:all),?)+
  - -([aglnpsw]|0(777)?)*[Mm]List::Util[=+]\(?((sum0?|product|(max|min|uniq)(str|num)?|reduce|first|any|all|none|shuffle|pairmap|pairs|zip),?)+\)?
  - -([aglnpsw]|0(777)?)*[Mm]POSIX[=+]\(?((ceil|floor|fmod|round|strftime|mktime),?)+\)?
counted_flag_pattern:
  - -[aglnpsw0-7]*[FMmi].*
  - -([aglnpswWX]|[0-7]|0x[0-9a-fA-F]{1,6})+
  - -[aglnpsw0-7]*C([0-9]{1,3}|[IOESioDAL]*)
code_flags:
  - {pattern: "-[aglnpsw0-7]*e"}
  - {pattern: "-[aglnpsw0-7]*E", adds: ["-Mfeature=:5.16"]}
dialect:
  numbers_are_text: true
  usual_encodings: [words]
  comment: "#{}"
  unbuffered: ["PERLIO=:unix"]
  # Without a `<`, a program has no input but what -n gives it.
  implied_flags:
    - {sign: '(^|[^$@%[:alpha:]])say([^[:alpha:]]|$)', flags: [-M5.010]}
    - {sign: '(^|[^$@%[:alpha:]])(sum|product|min|max|uniq|reduce)[^[:alpha:]]',
       flags: [-M5.010, "-MList::Util=sum,product,min,max,uniq,reduce"]}
    - {sign: '\$_ *[-+*/.x|&^%]*=|^[sy][^[:alnum:][:space:]]|[^[:alpha:]$@%][sy]/|\$\\|\}\{', flags: [-p]}
    - {sign: '\$_ *[-+*/.x|&^%]*=|^[sy][^[:alnum:][:space:]]|;[sy]/', flags: [-pl]}
    - {sign: '[@$#]F([^[:alnum:]]|$)', flags: [-pa]}
    - {sign: '[@$#]F([^[:alnum:]]|$)', flags: [-plF]}
    - {sign: '^[^<]*(say|print)[^<]*$', flags: [-nl, -M5.010]}
    - {sign: '^[^<]*(say|print)[^<]*[@$#]F[^<]*$', flags: [-al, -M5.010]}
  causes:
    numbers: 'Range iterator outside integer range at .*$'
    name: 'Undefined subroutine &.* called at .*$'
  same_as: ['perl ?(5(\.([89]|[12]\d|3[0-6])[.\d]*)?\+?)?', 'tio/perl5?']
