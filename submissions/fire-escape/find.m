function r=f(m)[y,x]=find(m>1);[i,j]=find(m==1);i-=y;j-=x;r=all(any([[i(:) -i(:)]>=abs(j(:)),[j(:) -j(:)]>=abs(i(:))],1));end
