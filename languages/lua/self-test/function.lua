function(s)return s..s end
