name: CJam
encoding: latin-1
interpreter:
  project: https://sourceforge.net/projects/cjam
  commit: 0.6.5
  has: cjam-0.6.5.jar
install: apt install default-jdk-headless python3
includes: [harness, jvm, hosted-jvm]
tool: /usr/bin/javac
readable_if_present: [/etc/java-11-openjdk, /etc/java-17-openjdk, /etc/java-21-openjdk, /etc/java-25-openjdk]
version: ["{tool}", -J-XX:-UsePerfData, -version]
prepare: [/bin/bash, "{folder}/prepare.sh", "{tool}", "{out}", "{interpreter}/cjam-0.6.5.jar"]
run: [/bin/sh, "{folder}/java.sh", "{memory}", "{prepared}:{interpreter}/cjam-0.6.5.jar", ISO-8859-1,
      net.aditsu.cjam.CJam, "{source}"]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, --interrupts,
         /bin/sh, "{folder}/java.sh", "{memory}", "{prepared}:{interpreter}/cjam-0.6.5.jar", ISO-8859-1,
         caddie.HostedWorker, "{source}"]
out_of_memory: [java.lang.OutOfMemoryError]
function_hints: ["{"]
dialect:
  # Posts from before 0.6.5 do not say so.
  changes_often: true
  native_types: [character]
  usual_encodings: [literal]
  list_literals: [["[", " ", "]"]]
  falsy: ["", "0"]
  comment: "e#{}"
  causes:
    stack: '(Exception in thread ".*" )?java\.lang\.StackOverflowError(\n\tat |$)'
