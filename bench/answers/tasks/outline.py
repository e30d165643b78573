e=enumerate
p=lambda g:[[v or any(any(s[x-(x>0):x+2])for s in g[y-(y>0):y+2])for x,v in e(r)]for y,r in e(g)]
