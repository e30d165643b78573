(a,w)=>(g=i=>{a[i]=2;for(let d of[w-2,w+2,w+w-1,w-~w])a[i+d]||g(i+d),a[i-d]||g(i-d)})(a.indexOf(2))||a
