name: Kotlin
aliases: [Kotlin (JVM), Kotlin 1.1, Kotlin 1.2, Kotlin 1.3, Kotlin Script, kt]
extensions: [kt, kts]
install: scripts/install-languages kotlin
# Later versions refuse names that posts use, such as toUpperCase. Java 20 and later cannot stop a thread.
conda_packages: kotlin=2.0.20 openjdk=17
debian_packages: python3
tool: /opt/caddie/kotlin/lib/jvm/bin/java
readable: [/opt/caddie/kotlin]
version: [/bin/sh, -c, "cd /opt/caddie/kotlin/conda-meta && echo kotlin-* | cut -d- -f1,2 | tr - ' '"]
includes: [harness, jvm, kotlin-scala]
prepare: [/bin/bash, "{folder}/prepare.sh", "{tool}c", "{out}", /opt/caddie/kotlin/libexec/kotlin/lib/kotlin-compiler.jar]
compile: [/usr/bin/python3, -BS, "{folder}/build.py", --program, "{source}", "{out}", "{tool}", "{prepared}"]
run: ["{tool}", "-Xmx{memory}m", -Xms8m, -Xss64m, -XX:+UseSerialGC, -XX:-UsePerfData, -Xlog:disable,
      -Dfile.encoding=UTF-8, -cp, "{out}:/opt/caddie/kotlin/libexec/kotlin/lib/kotlin-stdlib.jar", "@{out}/main-class"]
program_sign: 'fun[[:space:]]+main[[:space:]]*\('
harness: [/usr/bin/python3, -BS, "{folder}/build.py", "{source}", "{out}", "{tool}", "{prepared}"]
# With no safepoint in it, a counted loop could not be stopped.
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --manifest, "{out}/manifest.json", --reloads, --interrupts,
         "{tool}", "-Xmx{memory}m", -Xms8m, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+UseCountedLoopSafepoints,
         -XX:-OmitStackTraceInFastThrow, -Xlog:disable, -Dfile.encoding=UTF-8,
         -cp, "{prepared}:/opt/caddie/kotlin/libexec/kotlin/lib/kotlin-stdlib.jar", caddie.Worker, "{out}"]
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
  same_as: ['kotlin( 1\.[.\d]+\+?| jvm)?', 'tio/kotlin']
