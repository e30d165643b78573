@(s)[s s]
