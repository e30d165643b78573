p=lambda g:[[max(range(1,10),key=sum(g,[]).count)]*3]*3
