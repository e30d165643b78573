name: APL
aliases: [Dyalog, Dyalog APL, Dyalog APL Extended, Extended Dyalog APL, Dyalog Extended, APL Dyalog,
  dzaima/APL, ngn/apl, APL2, APLX, apl-dyalog, apl-dyalog-classic, apl-dyalog-extended, apl-dzaima, apl-ngn,
  dyalog_apl, apl_dzaima, ngn_apl]
extensions: [apl, dyalog]
encoding: apl
interpreter:
  project: https://github.com/dzaima/APL
  commit: 5eb0a4205e27afa6122096a25008474eec562dc0
  has: APL.jar
install: apt install default-jdk-headless python3
includes: [harness, jvm, hosted-jvm]
tool: /usr/bin/javac
readable_if_present: [/etc/java-11-openjdk, /etc/java-17-openjdk, /etc/java-21-openjdk, /etc/java-25-openjdk]
version: ["{tool}", -J-XX:-UsePerfData, -version]
prepare: [/bin/bash, "{folder}/prepare.sh", "{tool}", "{out}", "{interpreter}/APL.jar"]
run: [/bin/sh, "{folder}/java.sh", "{memory}", "{prepared}:{interpreter}/APL.jar", UTF-8,
      caddie.Launcher, "{source}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, --interrupts,
         /bin/sh, "{folder}/java.sh", "{memory}", "{prepared}:{interpreter}/APL.jar", UTF-8,
         caddie.HostedWorker, "{source}"]
out_of_memory: [java.lang.OutOfMemoryError]
integer_bits: 53
dialect:
  # Most posts are written for Dyalog APL, from which this differs in places.
  changes_often: true
  starts_slowly: true
  reads_argv: false
  minus: ¯
  native_types: [array, character]
  usual_encodings: [literal, words]
  falsy: ["", "0"]
  comment: "⍝{}"
  causes:
    stack: '(Exception in thread ".*" )?java\.lang\.StackOverflowError(\n\tat |$)'
