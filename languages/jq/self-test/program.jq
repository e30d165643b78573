"\(.)"*2|tonumber
