print(input()*2)
