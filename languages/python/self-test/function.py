lambda s: s * 2
