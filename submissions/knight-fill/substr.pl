/
/;$w="@+";@q=index$_,"x";for$i(@q){substr($_,$i,1)=~y/ x/@/&&push@q,map{$i+$_,$i-$_}$w-2,$w+2,2*$w-1,2*$w+1}
