p=m=99
print(max(m:=1+m*(p<(p:=x))for x in eval(input())))