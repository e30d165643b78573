"""C's builder, where GCC describes the functions and links them, and TCC compiles them."""

from glob import glob

from build import C, MACROS
from task import read_task, refuse, run

OBJECT = "answer.o"


class Tcc(C):
    def linkable(self, names: list[str]) -> list[str]:
        source = MACROS if MACROS.exists() else self.task.source_path
        if (complaint := run("/usr/bin/tcc", "-w", *self.task.flags, "-c", source, "-o", OBJECT)) is not None:
            refuse(complaint)
        renamed = (f"--redefine-sym={name}=caddie_own_{name}" for name in names)
        run("/usr/bin/objcopy", "--wildcard", "--keep-global-symbol=caddie_own_*", *renamed, OBJECT)
        run("/usr/bin/objcopy", "--wildcard", "--globalize-symbol=caddie_own_*", OBJECT)
        return [OBJECT, *glob("/usr/lib/*/tcc/libtcc1.a"), "-Wl,-z,noexecstack"]


if __name__ == "__main__":
    Tcc(read_task()).build()
