# Runs an answer's source and finds the subroutines that it defines.
package Caddie;
use strict;
use warnings;
use B ();

our ($leading, $is_parsed);

sub is_own {
    my ($code) = @_;
    return ref $code eq 'CODE' && defined &$code && B::svref_2object($code)->FILE eq 'answer';
}

# Each is {name, symbol, code, place}.
sub named_subroutines {
    my ($source) = @_;
    no strict 'refs';
    my @named;
    for my $name (sort grep { /^[[:alpha:]_]\w*\z/ } keys %main::) {
        my ($code) = grep { is_own($_) } *{"main::$name"}{CODE}, ${"main::$name"} or next;
        my $place = $source =~ /\bsub\s+$name\b|[\$*]$name\s*=\s*sub/ ? $-[0] : 0;
        my $sigil = $code == (*{"main::$name"}{CODE} // 0) ? '&' : '$';
        push @named, { name => $name, symbol => "$sigil$name", code => $code, place => $place };
    }
    return @named;
}

# An anonymous subroutine is the value of the source, unless statements follow it.
sub marked { $_[0] =~ s/\A((?:\s|#.*\n|use\b[^;]*;)*+)(?=sub\s*[{(])/$1\$Caddie::leading=/r }

# Gives the syntax error, if there is one, and then the functions.
sub load_answer {
    my ($path) = @_;
    open my $file, '<:raw', $path or die "$path: $!\n";
    read $file, my $source, -s $file;

    my $code = marked($source);
    my $last = evaluate(qq(package main; \$Caddie::is_parsed = !0;\n#line 1 "answer"\n$code));
    return $@ =~ s/\$Caddie::leading=|[^"]*#line 1 "answer"\n//gr =~ s/\n\z//r if $@ && !$is_parsed;
    die $@ if $@;

    my @named = named_subroutines($source);
    my %seen  = map { $_->{code} => 1 } @named;
    my @anonymous = grep { ref eq 'CODE' && !$seen{$_}++ } $leading, $last;
    return '', (map { { name => '', code => $_, place => 0 } } @anonymous), @named;
}

1;
