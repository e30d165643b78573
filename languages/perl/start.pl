# Starts the worker.

# Alone in its file, so that the answer has the pragmas of its flags, and no pragma or variable of the worker's.
sub Caddie::evaluate { eval shift }

# INIT is outside the loop that -n and -p add.
INIT {
    require(__FILE__ =~ s/start\.pl$/worker.pl/r);
    exit;
}
