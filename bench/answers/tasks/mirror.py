p=lambda g:[r+r[::-1]for r in g]
