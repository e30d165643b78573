n=int(input())
for a in range(5041):
 if(a//71)**2+(a%71)**2==n:print(a//71,a%71);break