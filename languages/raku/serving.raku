# Serves the supervisor. The answer is loaded once, before any fork, since that is slow.
use NativeCall;

sub waitpid(int32, int32 is rw, int32 --> int32) is native {*}

my ($requests, $orders) = (3, 5).map: { open "/dev/fd/$_" };
my ($replies, $news) = (4, 6).map: { open "/dev/fd/$_", :w, :!out-buffer };

my class Exit is Exception { has $.code }

sub reply-of(&action) {
    my &*EXIT = { Exit.new(:$^code).throw };
    LEAVE $*OUT.flush;
    CATCH {
        when Exit { return %(exit => "i{.code.Int}") }
        default { return %(error => text-word(.message)) }
    }
    quietly action()
}

my %loaded = reply-of(&load-answer);
# The first use of each is slow, and must not be charged to a call.
encode(decode('l3 i1 s61 b1')) if @listed;

# Only a fork gets past this.
while ($orders.get // exit) && nqp::fork() -> $child {
    $news.put: $child;
    waitpid($child, my int32 $status, 0);
    $news.put: $status;
}

while $requests.get -> $line {
    my %request := decode($line);
    my %reply = %request<op> ?? %loaded !! reply-of({ call-answer(%request) });
    $replies.put: join ' ', "m{+%reply}", %reply.map: { "k{.key} {.value}" }
}
