chop($_=<>);print"$_$_"
