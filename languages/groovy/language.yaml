name: Groovy
install: apt install groovy
tool: /usr/bin/java
readable: [/usr/share/groovy/lib/groovy-json.jar]
readable_if_present: [/etc/java-11-openjdk, /etc/java-17-openjdk, /etc/java-21-openjdk, /etc/java-25-openjdk]
version: ["{tool}", -XX:-UsePerfData, -cp, "/usr/share/groovy/lib/*", groovy.ui.GroovyMain, --version]
# An archive of the classes that a script loads halves the time to start.
prepare: ["{tool}", -Xmx512m, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:TieredStopAtLevel=1, -Xlog:disable,
          "-XX:ArchiveClassesAtExit={out}/groovy.jsa", -cp, "/usr/share/groovy/lib/*", groovy.ui.GroovyMain,
          -e, 'def f(a){(1..a).collect{"$it"*2}.sort()};println f(2)==args']
run: ["{tool}", "-Xmx{memory}m", -Xms8m, -Xss64m, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:TieredStopAtLevel=1,
      -Xlog:disable, "-XX:SharedArchiveFile={prepared}/groovy.jsa", -Dfile.encoding=UTF-8,
      -cp, "/usr/share/groovy/lib/*", groovy.ui.GroovyMain, "{source}"]
out_of_memory: [java.lang.OutOfMemoryError]
integer_bits: 31
dialect:
  starts_slowly: true
  comment: "//{}"
  same_as: ['tio/groovy']
