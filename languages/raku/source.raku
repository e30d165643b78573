# Finds, with Rakudo's parser, what the top level of the answer defines. Gives `code` that makes those definitions
# anew each time it is called, or nothing for a program.
use nqp;

my $INPUT = set <get getc lines words slurp prompt $*IN @*ARGS $*ARGFILES>;
my $OUTPUT = set <say put print printf dd>;

# The routines and variables that it names; with $enters-blocks, also inside its blocks.
sub names-in(Mu $top, $enters-blocks) {
    my (@names, %seen);
    my sub visit(Mu $node) {
        if nqp::istype(nqp::hllize($node), List) { for nqp::hllize($node).list -> Mu $each { visit($each) } }
        elsif nqp::can($node, 'orig') && !%seen{nqp::objectid($node)}++ {
            my %parts := nqp::hllize($node.hash);
            @names.push: %parts<variable>.Str if %parts<variable>:exists;
            @names.push: (%parts<identifier> // %parts<longname>).Str
                if (%parts<args>:exists) && !$node.orig.substr(0, $node.from).ends-with('.');
            # The code in a string is not in the tree.
            @names.append: %parts<nibble>.Str.comb(/'{' .* '}' | <[$&]> \w+/).map({ |.comb(/'$'? \w+/) })
                if $enters-blocks && (%parts<nibble>:exists);
            visit($node.list);
            visit(%parts{$_}) if $enters-blocks || $_ ne 'blockoid' for %parts.keys;
        }
    }
    visit($top);
    @names
}

sub statement(Mu $node, $text) {
    my $outside = names-in($node, False).Set;
    my $is-control = nqp::hllize($node.hash).keys.first(*.starts-with('statement_')) && $text !~~ /^ [use|no] \s/;
    my $routine = $text ~~ /^ [[my|our|multi|proto|sub] \s+]+ <( <!before sub»> <[\w'-]>+ )> <!before <[\w:]>>/;
    my $variable = $text ~~ /^ [my|our] \s* <( <[&$\\]> <[\w'-]>+ )> \s* ':'? '='/;
    %(
        :$node, :$text,
        variable => $routine ?? "&$routine" !! $variable ?? $variable.subst('\\') !! '',
        is-routine => ?$routine,
        reads => ?($outside ∩ $INPUT),
        acts => ?($is-control || $outside ∩ $OUTPUT),
        is-inert => ?($routine || $text ~~ /^ [[my \s* <[&$\\]> \w+ '=']? \s* ['{' | '->' | sub»] | use \s]/),
    )
}

sub statements($source) {
    # A block at the start would be run, and would end its statement.
    my $before = $source ~~ /^ [\s | '#' \N*]* '{'/ ?? 'no worries;$=' !! 'no worries;';
    my Mu $tree := nqp::getcomp('Raku').compile($before ~ $source, :target<parse>, :compunit_ok(1));
    my @nodes = nqp::hllize(nqp::atkey(nqp::atkey($tree, 'statementlist'), 'statement'));
    @nodes.skip.map(-> Mu $node {
        my $from = $node.from max $before.chars;
        statement($node, ($before ~ $source).substr($from, $node.to - $from).trim)
    }).grep(*<text>)
}

sub definitions(@statements) {
    my @named = @statements.grep(*<variable>);
    return {} if @statements.first({ .<reads> || .<variable> eq '&MAIN' }) || !@named && @statements.first(*<acts>);
    my $anonymous = @statements.first(:end, { !.<variable> && .<text> ~~ /^ [<[{*&]> | '->' | '<->' | sub»]/ })
        // @statements.tail(1).first({ !.<acts> && !.<is-routine> });
    my @variables = @named».<variable>.reverse.unique;
    my $body = join "\n;", @statements.map: { $_ === $anonymous ?? "my \\anonymous-answer = ({.<text>}\n)" !! .<text> };
    my $values = join ',', ($anonymous ?? 'anonymous-answer' !! 'Nil'), |@variables;

    # What an operator or other data refers to may be used by any function.
    sub uses($variable) {
        my @own = @statements.grep: { .<variable> eq $variable || !.<variable> && $variable && .<is-inert> };
        my $names = @own.map({ |names-in(.<node>, True) }).Set;
        @variables.grep: { $_ ne $variable && ($names{$_} || .starts-with('&') && $names{.substr(1)}) }
    }
    %(
        code => "no worries; sub () \{$body\n;($values,)}",
        :@variables, :&uses,
        only-defines => !@statements.first({ !.<is-inert> && $_ !=== $anonymous }),
        has-lasting-state => ?($body ~~ /« [our|constant|class|BEGIN|INIT|GLOBAL|PROCESS] » | <[$@%]> '*' <:L>/),
    )
}

sub read-answer($source) {
    CATCH { default { return %(problem => "line {.?line // 1}: {.message}") } }
    definitions(statements($source).Array)
}
