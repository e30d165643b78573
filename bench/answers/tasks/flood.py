p=lambda g,n=40:n and p([[v or 4*(u==4)for u,v in zip((4,*r),r)]for r in zip(*g[::-1])],n-1)or g
