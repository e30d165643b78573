#!/bin/bash
# Usage: compile.sh SOURCE OUT
# Compiles a source whose classes have any names, and writes the name of the one with `main` to OUT/main-class.
set -euo pipefail
source=$1
out=$2
brief_run=(-J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData)

compile() {
  /usr/bin/javac "${brief_run[@]}" -encoding UTF-8 -nowarn -proc:none -d "$out" "$1"
}

if ! errors=$(compile "$source" 2>&1); then
  if [[ ! $errors =~ should\ be\ declared\ in\ a\ file\ named\ ([^[:space:]/]+\.java) ]]; then
    echo "$errors" >&2
    exit 1
  fi
  cp "$source" "./${BASH_REMATCH[1]}"
  compile "./${BASH_REMATCH[1]}"
fi

class_line='(^| )(class|interface) ([^ <]+)'
main_line='^ +public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)'
while IFS= read -r line; do
  [[ $line =~ $class_line ]] && class=${BASH_REMATCH[3]}
  if [[ $line =~ $main_line ]]; then
    echo "$class" >"$out/main-class"
    exit 0
  fi
done < <(find "$out" -name '*.class' -print0 | sort -z | xargs -0r /usr/bin/javap "${brief_run[@]}")

echo "no class has a method public static void main(String[])" >&2
exit 1
