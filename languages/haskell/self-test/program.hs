main=getLine>>= \s->putStr$s++s
