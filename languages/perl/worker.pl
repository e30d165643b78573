# Serves calls to a function answer under the supervisor.
package Caddie;
use strict;
use warnings;

my $path = pop @ARGV;
my @functions;

# Neither depends on `$/`, `$,`, `$\` or the selected handle, which belong to the answer.
sub read_line {
    my ($handle) = @_;
    local ($/, $.) = ("\n");
    return scalar readline $handle;
}

sub write_text {
    my ($handle, $text) = @_;
    substr $text, 0, syswrite($handle, $text) // return, '' while length $text;
}

sub flush_stdout {
    my $selected = select STDOUT;
    { local $| = 1 }
    select $selected;
}

sub load {
    my ($entry) = @_;
    (my $syntax_error, @functions) = load_answer($path);
    return object_words(error => text_word($syntax_error), syntax => 'b1') if $syntax_error;
    my @described = map {
        my $name = ($entry // '') =~ /^[\$&]\Q$_->{name}\E\z/ ? $entry : $_->{name};
        my $uses = list_words(map { text_word($_) } uses_of($_, @functions));
        object_words(name => text_word($name), place => "i$_->{place}", arity(), uses => $uses);
    } @functions;
    return object_words(functions => list_words(@described));
}

sub call {
    my ($request) = @_;
    my @result = ($functions[ $request->{function} ]{code});
    for my $arguments (@{ $request->{calls} }) {
        local $_;
        @result = $result[0]->(@$arguments);
    }
    my $is_list = @result != 1 || ($request->{rank} // 0) > depth_of($result[0]);
    $is_list &&= @result || $request->{rank};
    my $value = $is_list ? \@result : $result[0];
    return object_words(
        truthy => ($is_list ? @result : $value) ? 'b1' : 'b0',
        value  => $request->{ignore_value} ? 'n' : encode($value),
        $request->{arguments} ? (arguments => list_words(map { encode($_) } map { @$_ } @{ $request->{calls} })) : (),
    );
}

sub descriptor {
    my ($mode, $number) = @_;
    open my $handle, "$mode&=:raw", $number or die "descriptor $number: $!";
    return $handle;
}

my ($requests, $replies, $orders, $news) = map { descriptor($_ % 2 ? '<' : '>', $_) } 3 .. 6;

# Only a fork gets past this.
while ((read_line($orders) // exit) && (my $pid = fork // die "fork: $!")) {
    write_text($news, "$pid\n");
    waitpid $pid, 0;
    write_text($news, "$?\n");
}

while (defined(my $line = read_line($requests))) {
    my $request = decode($line);
    my $reply   = eval { $request->{op} ? load($request->{entry}) : call($request) };
    $reply //= object_words(error => error_word($@));
    flush_stdout();
    write_text($replies, "$reply\n");
}

1;
