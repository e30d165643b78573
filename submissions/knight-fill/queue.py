s=[*open(0).read()]
w=s.index('\n')+1
q=[s.index('x')]
for i in q:
 if'#'!=s[i]!='@':s[i]='@';q+=[i+d*e for d in(w-2,w+2,w+w-1,w-~w)for e in(1,-1)]
print(*s,sep='')
