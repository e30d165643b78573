p=lambda g:[*zip(*[sorted(c,key=bool)for c in zip(*g)])]
