import sys
s=sys.argv[1]+'\n';w=s.find('\n')+1;o=s.find('O')
print(len({(x+e>y,x+e>-y)for i,c in enumerate(s)if'F'==c for x,y in[(i%w-o%w,i//w-o//w)]for e in(0,1)})<4)
