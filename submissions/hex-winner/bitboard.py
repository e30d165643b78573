g=[*map(str.split,open(0))]
for p in'OX':
 w=len(g[0])+1;b=int(''.join('01'[c==p]for r in g for c in[0,*r]),2);r=2**w-1&b
 for _ in g*w:r=b&(r|r*2|r>>1|r<<w|r>>w|r<<w-1|r>>w-1)
 if r>>w*~-len(g):print(p)
 g=[*zip(*g)]
