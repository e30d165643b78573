y/ //d;/
/;$w="@-";$v=$w-1;s/^X/x/gm;1while s/^.*\KO/o/;for$p(X,O){1while s/(\l$p(|[^~]{$v,$w}))$p|$p(?=(|[^~]{$v,$w})\l$p)/$1\l$p/}$_=/x$/m?X:/o.*$/&&O
