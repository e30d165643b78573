#!/bin/sh
# Usage: java.sh MEBIBYTES CLASS_PATH ENCODING CLASS ARGUMENT...
memory=$1 path=$2 encoding=$3
shift 3
exec /usr/bin/java "-Xmx${memory}m" -Xms8m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 \
  -Xlog:disable "-Dfile.encoding=$encoding" -cp "$path" "$@"
