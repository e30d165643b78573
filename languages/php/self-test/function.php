fn($s)=>$s.$s
