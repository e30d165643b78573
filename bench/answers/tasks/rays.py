import re
p=lambda g,n=16:n and p(eval(re.sub("(?<=2, )0","2",str([*zip(*g[::-1])]))),n-1)or g
