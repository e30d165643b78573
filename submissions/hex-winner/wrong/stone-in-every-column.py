lambda m:'X'*all('X'in c for c in zip(*m))or'O'*all('O'in r for r in m)
