function m=f(m)k=(-2:2).^2;for i=m(:)',m+=2*(~m&conv2(m>1,k+k'==5,'same'));end;end
