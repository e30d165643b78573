via: argv
