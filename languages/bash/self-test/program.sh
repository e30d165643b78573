read s;echo $s$s
