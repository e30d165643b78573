sub{$_[0]x2}
