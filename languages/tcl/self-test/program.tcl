puts [gets stdin s;list $s$s]
