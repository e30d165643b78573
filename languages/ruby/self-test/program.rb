puts gets.chop*2
