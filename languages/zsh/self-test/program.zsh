read s;<<<$s$s
