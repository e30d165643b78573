# Turns the supervisor's words into Perl values, and results into words.
package Caddie;
use strict;
use warnings;
use B ();

my ($MOST_ITEMS, $MOST_LEVELS) = delete @ENV{qw(CADDIE_MOST_ITEMS CADDIE_MOST_LEVELS)};
my (@words, $room);

sub next_values {
    my ($count) = @_;
    my @values;
    while ($count--) {
        my $rest = shift @words;
        my $tag  = substr $rest, 0, 1, '';
        push @values, $tag eq 's' ? pack('H*', $rest)
          : $tag eq 'l' ? next_values($rest)
          : $tag eq 'm' ? from_members(@{ next_values(2 * $rest) })
          : $tag eq 'n' ? undef
          :               0 + $rest;
        utf8::decode($values[-1]) if $tag eq 's';
    }
    return \@values;
}

sub from_members {
    my %members = @_;
    return $members{'$cells'} ? { map { ("$_->[0],$_->[1]" => $_->[2]) } @{ $members{'$cells'} } } : \%members;
}

sub decode {
    @words = split ' ', shift;
    return next_values(1)->[0];
}

# Bytes that are not UTF-8 are read as Latin-1.
sub text_word {
    my ($text) = @_;
    utf8::decode($text) if !utf8::is_utf8($text);
    $text =~ s/[^\0-\x{d7ff}\x{e000}-\x{10ffff}]/\x{fffd}/g;
    utf8::encode($text);
    return 's' . unpack 'H*', $text;
}

sub list_words { join ' ', 'l' . @_, @_ }

sub object_words {
    my %members = @_;
    return join ' ', 'm' . keys %members, map { "k$_ $members{$_}" } sort keys %members;
}

sub error_word { text_word("$_[0]" =~ s/\n.*//sr) }

sub depth_of {
    my ($value, $depth) = (shift, 0);
    return $MOST_LEVELS if ref $value eq 'HASH';
    ($value, $depth) = ($value->[0], $depth + 1) while ref $value eq 'ARRAY' && $depth < $MOST_LEVELS;
    return $depth;
}

# A subroutine takes any number of arguments.
sub arity { (min => 'i0', max => 'n') }

# `$grid{$row, $column}` joins its keys with \034.
sub hash_words {
    my ($hash, $level) = @_;
    my @pairs = map { text_word(s/^(-?\d+)\034(?=-?\d+\z)/$1,/r), value_words($hash->{$_}, $level) } sort keys %$hash;
    return join ' ', 'd' . keys %$hash, @pairs;
}

# A grid's row has few distinct cells, so each is encoded once. `$_ & ''` is empty for a string and 0 for a number.
sub array_words {
    my ($items, $level) = @_;
    no warnings;
    my %encoded;
    $room -= @$items;
    return list_words(map {
        ref($_) || length($_) != 1 ? value_words($_, $level) : ($encoded{ $_ . ($_ & '') } //= value_words($_, $level))
    } @$items);
}

sub number_word {
    my ($number) = @_;
    return "i$number" if "$number" =~ /^-?\d+\z/ && $number == "$number";
    my $text = sprintf '%.17g', $number;
    return ($text =~ /^-?\d+\z/ ? 'i' : 'f') . $text;
}

# An address would differ from run to run. Subroutines are told apart by the compiler's number for their place.
sub opaque_words {
    my ($value) = @_;
    return object_words('$' => 'kfunction', arity(), text => text_word('sub ' . B::svref_2object($value)->OUTSIDE_SEQ))
      if ref $value eq 'CODE';
    require Data::Dumper;
    my $text = Data::Dumper->new([$value])->Terse(1)->Indent(0)->Sortkeys(1)->Maxdepth(4)->Dump;
    return object_words('$' => text_word(ref $value), text => text_word($text));
}

sub value_words {
    my ($value, $level) = @_;
    die "the result is too large or too deep\n" if --$room < 0 || $level++ > $MOST_LEVELS;
    return 'n' if !defined $value;
    my $kind = ref $value;
    if (!$kind) {
        my $flags = B::svref_2object(\$value)->FLAGS;
        return number_word($value) if $flags & (B::SVp_IOK | B::SVp_NOK) && !($flags & B::SVf_POK);
        $room -= length($value) >> 4;
        return text_word($value);
    }
    return array_words($value, $level) if $kind eq 'ARRAY';
    return hash_words($value, $level) if $kind eq 'HASH';
    return value_words($$value, $level) if $kind eq 'SCALAR' || $kind eq 'REF';
    return $value->is_int ? "i$value" : number_word($value->numify) if $kind =~ /^Math::Big/;
    return opaque_words($value);
}

sub encode {
    $room = $MOST_ITEMS;
    my ($value) = @_;
    return eval { value_words($value, 0) } // error_word($@) =~ s/s/u/r;
}

1;
