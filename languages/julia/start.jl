# Usage: start.jl PREPARED run|check|serve [--unspaced] SOURCE [ARGUMENT...]
# `using` would compile the launcher again, since its files have new times in each jail.
lock(Base.require_lock)
Base._tryrequire_from_serialized(Base.PkgId("Launcher"), ARGS[1] * "/Launcher.ji", ARGS[1] * "/Launcher.so").main()
