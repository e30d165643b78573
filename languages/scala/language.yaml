name: Scala
aliases: [scala2, scala3, Scala 2, Scala 3, Scala 2.10, Scala 2.11, Scala 2.12, Scala 2.13, Dotty]
extensions: [scala, sc]
install: scripts/install-languages scala
# Java 20 and later cannot stop a thread.
conda_packages: scala3=3.4.2 openjdk=17
debian_packages: python3
tool: /opt/caddie/scala/lib/jvm/bin/java
readable: [/opt/caddie/scala]
version: [/bin/sh, -c, "cd /opt/caddie/scala/conda-meta && echo scala3-* | cut -d- -f1,2 | tr - ' '"]
includes: [harness, jvm, kotlin-scala]
prepare: [/bin/bash, "{folder}/prepare-scala.sh", "{tool}c", "{out}"]
compile: [/usr/bin/python3, -BS, "{folder}/build.py", --program, "{source}", "{out}", "{tool}", "{prepared}"]
run: ["{tool}", "-Xmx{memory}m", -Xms8m, -Xss64m, -XX:+UseSerialGC, -XX:-UsePerfData, -Xlog:disable,
      -Dfile.encoding=UTF-8, -cp, "{out}:{prepared}/library.jar", "@{out}/main-class"]
# A script that does not start so is first tried as a function.
program_sign: 'def[[:space:]]+main[[:space:]]*\(|@main\b|extends[[:space:]]+App\b|^(for|while)[ ({]'
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}", "{prepared}"]
# With no safepoint in it, a counted loop could not be stopped.
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", --reloads, --interrupts,
         "{tool}", "-Xmx{memory}m", -Xms8m, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+UseCountedLoopSafepoints,
         -XX:-OmitStackTraceInFastThrow, -Xlog:disable, -Dfile.encoding=UTF-8,
         -cp, "{prepared}:{prepared}/library.jar", caddie.Worker, "{out}"]
out_of_memory: [java.lang.OutOfMemoryError]
integer_bits: 31
dialect:
  starts_slowly: true
  comment: "//{}"
  causes:
    stack: '(Exception in thread ".*" |Caused by: )?java\.lang\.StackOverflowError(\n\tat |$)'
    numbers:
      - '(Exception in thread ".*" |Caused by: )?java\.lang\.ArithmeticException: (integer|long) overflow(\n\tat |$)'
      - '(Exception in thread ".*" |Caused by: )?java\.lang\.NumberFormatException: For input string: "-?\d{10,}"(\n\tat |$)'
  shims:
    older-mode: Scala 2, in Scala 3's migration mode
  same_as: ['scala ?3(\.[0-4](\.\d)?)?|dotty']
