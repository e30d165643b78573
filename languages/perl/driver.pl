# Serves calls to a function answer, as docs/drivers.md describes. The answer lives in a forked worker, which is
# replaced to discard its state, to stop it, or when it exits.

# First in the file, so that the answer has the pragmas of its flags, and no pragma or variable of the driver's.
sub Caddie::evaluate { eval shift }

package Caddie;
use strict;
use warnings;

my $SIGPROF = 27;
require(__FILE__ =~ s/driver\.pl$/values.pl/r);
require(__FILE__ =~ s/driver\.pl$/loader.pl/r);
require Time::HiRes;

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
    my @listed = load_answer($path, $entry);
    @functions = map { $_->{code} } @listed;
    my @described =
      map { '{"name":' . quote($_->{name}) . ',' . arity() . ($_->{helper} ? ',"helper":true}' : '}') } @listed;
    return '{"functions":[' . join(',', @described) . ']}';
}

sub call {
    my ($request) = @_;
    my @result = ($functions[ $request->{function} ]);
    for my $arguments (@{ $request->{calls} }) {
        local $_;
        @result = $result[0]->(@$arguments);
    }
    my $is_list = @result != 1 || ($request->{rank} // 0) > depth_of($result[0]);
    $is_list &&= @result || $request->{rank};
    my $value  = $is_list ? \@result : $result[0];
    my $truthy = ($is_list ? @result : $value) ? 'true' : 'false';
    my $reply  = '{"value":' . encode($value) . qq(,"truthy":$truthy);
    $reply .= ',"arguments":' . encode([ map { @$_ } @{ $request->{calls} } ]) if $request->{arguments};
    return "$reply}";
}

# SIGPROF's default action ends the worker, even inside a regular expression or an `eval`.
sub work {
    my ($requests, $replies) = @_;
    while (defined(my $line = read_line($requests))) {
        my $request = decode($line);
        my $limit   = $request->{limit_ms};
        Time::HiRes::setitimer(Time::HiRes::ITIMER_PROF(), $limit / 1000) if $limit;
        my $reply = eval { $request->{op} ? load($request->{entry}) : call($request) }
          // '{"error":' . quote(substr $@ =~ s/\n.*//sr, 0, 300) . '}';
        Time::HiRes::setitimer(Time::HiRes::ITIMER_PROF(), 0) if $limit;
        flush_stdout();
        utf8::encode($reply);
        write_text($replies, "$reply\n");
    }
    exit;
}

open my $requests, '<&=:raw', 3 or die "descriptor 3: $!";
open my $replies,  '>&=:raw', 4 or die "descriptor 4: $!";
my ($worker, $to_worker, $from_worker, $load_request);

sub start_worker {
    pipe my $worker_requests, $to_worker or die "pipe: $!";
    pipe $from_worker, my $worker_replies or die "pipe: $!";
    binmode $_ for $worker_requests, $to_worker, $from_worker, $worker_replies;
    return if $worker = fork // die "fork: $!";
    close $_ for $requests, $replies, $to_worker, $from_worker;
    work($worker_requests, $worker_replies);
}

sub reap_worker {
    waitpid $worker, 0;
    undef $worker;
    my $signal = $? & 127;
    return qq({"timeout":true}\n) if $signal == $SIGPROF;
    return $signal ? qq({"error":"killed by signal $signal"}\n) : '{"exit":' . ($? >> 8) . "}\n";
}

sub ask {
    write_text($to_worker, @_);
    return read_line($from_worker) // reap_worker();
}

while (defined(my $line = read_line($requests))) {
    my $request = $line =~ /"(?:op|fresh)"/ ? decode($line) : {};
    $load_request = $line if $request->{op};
    kill 'KILL', $worker and reap_worker() if $worker && ($request->{op} || $request->{fresh});
    my $loaded;
    if (!$worker) {
        start_worker();
        $loaded = ask($load_request);
    }
    write_text($replies, $request->{op} || !$worker ? $loaded : ask($line));
}
