f(s,t)char*s,*t;{sprintf(t,"%s%s",s,s);}
