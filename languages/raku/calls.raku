# Runs the answer, lists its functions and calls them.
my (%answer, &define, @values, @listed);

sub run-answer($is-quiet) {
    &define = $*EVALUATE(%answer<code>) if !&define || %answer<has-lasting-state>;
    my $output = $is-quiet ?? (state $ = open '/dev/null', :w) !! $*OUT;
    { my $*OUT = $output; @values := define() }
}

sub is-endless(Mu \value) { value ~~ Iterable && value.is-lazy }

# A sequence by itself stands for a function that gives it.
sub function-at($index) {
    my \value = @values[$index]<>;
    value ~~ Code ?? value !! -> { value.cache }
}

sub load-answer() {
    %answer = read-answer(slurp @*ARGS.pop);
    return %(error => text-word(%answer<problem>), syntax => 'b1') if %answer<problem>;
    return %(functions => 'l0') unless %answer<code>;
    run-answer(False);
    my @variables = '', |%answer<variables>;
    my @names = @variables.map: *.subst(/^<[&$]>/);
    @listed = (1 ..^ @values).grep: { @values[$_] ~~ Code };
    my \anonymous = @values[0]<>;
    @listed.unshift: 0
        if anonymous ~~ Code ?? !@listed.first({ @values[$_] === anonymous }) !! !@listed && is-endless(anonymous);
    my $listed-variables = @variables[@listed].Set;
    my @described = @listed.map: {
        my @used = %answer<uses>(@variables[$_]).grep({ $listed-variables{$_} })».subst(/^<[&$]>/, '');
        "m4 kname {text-word @names[$_]} {arity-words function-at($_)} kuses {encode @used}"
    }
    my $only-defines = %answer<only-defines> && (anonymous ~~ Code || anonymous =:= Nil);
    %(functions => list-words(@described), only_definitions => "b{+?$only-defines}")
}

# A list is passed as an @ variable would be, and anything else in a $ variable, which the answer may change.
sub arguments-for(&function, @given) {
    my @parameters = &function.signature.params;
    my @arguments;
    for @given.kv -> $index, $value {
        @arguments[$index] := $value ~~ Iterable && !@parameters[$index].?rw ?? $value<> !! my $ = $value;
    }
    @arguments
}

sub call-answer(%request) {
    run-answer(True) if %request<fresh>;
    my Mu $value := function-at(@listed[%request<function>]);
    my @afterwards;
    for %request<calls><> -> @given {
        die 'its result is not a function' unless $value ~~ Code;
        my @arguments := arguments-for($value, @given);
        $value := $value ~~ Regex ?? @arguments[0].match($value) !! $value(|@arguments);
        @afterwards.push: @arguments;
    }
    $value := $value<>;
    my %reply;
    if nqp::istype($value, Seq) {
        $value := $value.cache;
        # Called as a statement, it would be run to its end for what it prints.
        if %request<ignore_value> && (%request<take> || !$value.is-lazy) { for $value<> -> Mu $ {} }
    }
    if %request<take> && !%request<ignore_value> && nqp::istype($value, Iterable) {
        $value := $value.head(%request<take>).eager.List;
        %reply<more> = 'b1' if $value.elems == %request<take>;
    }
    %reply<value> = %request<ignore_value> ?? 'n' !! encode($value);
    %reply<truthy> = (try so $value) ?? 'b1' !! 'b0';
    %reply<arguments> = list-words(@afterwards.map({ |.map(&encode) }).eager) if %request<arguments>;
    %reply
}
