s=fgetl(stdin);disp([s s])
