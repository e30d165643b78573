p=lambda g,n=4:n and p([r for r in zip(*g[::-1])if max(r)>5]or[[9]],n-1)or g
