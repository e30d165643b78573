flags: [-p0]
