cat(strrep(scan(,""),2))
