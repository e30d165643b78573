# Turns the supervisor's words into Raku values, and results into words.
my ($MOST-ITEMS, $MOST-LEVELS) = %*ENV<CADDIE_MOST_ITEMS CADDIE_MOST_LEVELS>.map(*.Int);
my $MOST-LAZY-ITEMS = 2 ** 14;

sub as-lists(\value) { value ~~ Array ?? value.map(&as-lists).eager.List !! value<> }

sub from-object(%members) {
    return as-lists(%members<$tuple>) if %members<$tuple>:exists;
    return [/] %members<$fraction>.list if %members<$fraction>:exists;
    %members<$cells>:exists ?? %members<$cells>.map({ "$_[0],$_[1]" => $_[2] }).Hash !! %members
}

sub next-value($words) {
    my $word = $words.pull-one;
    my ($tag, $rest) = $word.substr(0, 1), $word.substr(1);
    if $tag eq 'i' | 'f' { +$rest }
    elsif $tag eq 's' { Blob.new($rest.comb(2).map(*.parse-base(16))).decode }
    elsif $tag eq 'l' { [next-value($words) xx +$rest] }
    elsif $tag eq 'm' { from-object(Hash.new((next-value($words) => next-value($words)) xx +$rest)) }
    else { $tag eq 'b' ?? $rest eq '1' !! Any }
}

sub decode($line) { next-value($line.split(' ').iterator) }

sub text-word($text) { 's' ~ $text.encode.list.fmt('%02x', '') }

sub list-words(@items) { join ' ', "l{+@items}", @items }

sub arity-words($function) {
    $function ~~ Regex ?? 'kmin i1 kmax i1'
        !! "kmin i{$function.arity} kmax {$function.count == Inf ?? 'n' !! 'i' ~ $function.count}"
}

sub opaque-words($type, $text) { "m2 k\$ {text-word $type} ktext {text-word $text}" }

sub items-of(\values) {
    my $most = values.is-lazy ?? $MOST-LAZY-ITEMS !! $MOST-ITEMS;
    my \items = values ~~ Range && (try values.elems) > $most ?? Nil !! values.head($most).eager;
    items.defined && items < $most ?? items !! die 'the result is endless or too large'
}

sub hash-words(%hash, $level) {
    join ' ', "d{+%hash}", %hash.keys.sort.map({ "{text-word ~$_} {value-words %hash{$_}, $level}" }).eager
}

sub value-words(Mu \value, $level) {
    die 'the result is too deep, or holds itself' if $level > $MOST-LEVELS;
    my \type = value.WHAT;
    return opaque-words('Junction', value.gist) if type =:= Junction;
    return opaque-words('Failure', value.exception.^name) if type =:= Failure && !value.defined;
    return value.^name eq 'Nil' | 'Any' ?? 'n' !! opaque-words(value.^name, '') unless value.DEFINITE;
    given value {
        when Bool { "b{+$_}" }
        when Str { $_ ~~ Real && ~$_ eq +$_ ?? value-words(+$_, $level) !! text-word(~$_) }
        when Match | Dateish { text-word ~$_ }
        when Int { "i{.Int + 0}" }
        when Real { $_ ~~ Rational && .denominator ?? "q{.numerator}/{.denominator}" !! "f{.Num}" }
        when Code { "m4 k\$ kfunction {arity-words $_} ktext {text-word .name ~ .signature.gist}" }
        when Setty { value-words(.keys.sort, $level) }
        when Pair { value-words((.key, .value), $level) }
        when Associative { hash-words($_, $level + 1) }
        when Iterable | Blob {
            list-words items-of($_ ~~ Blob ?? .list !! $_<>).map(-> Mu \item { value-words(item, $level + 1) }).eager
        }
        default { opaque-words(.^name, .gist) }
    }
}

sub encode(Mu \value) {
    CATCH { default { return opaque-words('unreadable', .message) } }
    value-words(value, 0)
}
