# Starts the worker.

# Alone in its file, so that the answer has the pragmas of its flags, and no pragma or variable of the worker's.
sub Caddie::evaluate { eval shift }

# INIT is outside the loop that -n and -p add. No pattern is matched in a scope around the answer, since `//` and `$&`
# would find it there.
INIT {
    my $folder = substr __FILE__, 0, rindex __FILE__, '/';
    require "$folder/$_.pl" for qw(values uses loader);
    require "$folder/worker.pl";
    exit;
}
