print(io.read():rep(2))
