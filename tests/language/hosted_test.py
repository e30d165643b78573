#!/usr/bin/python3
"""Hosts tiny interpreters in Python, Ruby, JavaScript and Java. Takes the path of caddie."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

# A program starts with a line of input. `d` doubles it and `a` takes the arguments in its place. The other
# commands fail: `s` if its random numbers are its parent's, `1` if another case has run in its process, and
# `x` always. The flag -d doubles the line at the end. A start is slow, which tells a fork from a cold run.
START_SECONDS = 0.2
# In Python, `l` and `n` fail unless the module `late` is loaded and is not, `c` fails if that was compiled
# anew, and `h` hangs unless it is given a list. A source that starts with `{` is a function.
PYTHON_FILES = {
    "copy/tiny.py": """
import random, sys, time
while time.process_time() < 0.2: pass
IS_COLD = "run" in sys.argv
own = random.Random()
INHERITED = {random.getstate(), own.getstate()}
runs = 0
def interpret(code, line, arguments):
    global runs
    runs += 1
    for command in code:
        if command == "d": line *= 2
        if command == "a": line = "".join(arguments)
        if command == "s": assert IS_COLD or not {random.getstate(), own.getstate()} & INHERITED
        if command == "1": assert runs == 1
        if command == "x": sys.exit("it gave up")
        if command == "l": assert "late" in sys.modules
        if command == "n": assert "late" not in sys.modules
        if command == "c": assert not COMPILED
        if command == "h":
            while not isinstance(line, list): pass
            line = "".join(line)
    return line
COMPILED = []
def watch(event, details):
    if event == "compile" and str(details[1]).endswith("late.py"): COMPILED.append(details)
sys.addaudithook(watch)
""",
    "copy/late.py": "",
    "languages/tiny/launcher.py": """
import sys, tiny
LATE_IMPORTS = {"late": "l"}
def run(source, flags, arguments):
    print(tiny.interpret(source.decode() + "d" * flags.count("-d"), sys.stdin.read().strip(), arguments))
def find_function(source):
    if source.startswith(b"{"):
        return [1], lambda arguments, rank: (tiny.interpret(source.decode(), arguments[0], []), True)
""",
    "languages/tiny/language.yaml": """
interpreter: {project: example/tiny, commit: "0123456789", has: tiny.py}
includes: [hosted]
tool: python3
prepare: ["{tool}", "{folder}/host.py", prepare, "{interpreter}", "{out}"]
run: ["{tool}", "{folder}/host.py", run, "{interpreter}", "{prepared}", "{source}", "{flags}", --]
warm: ["{tool}", "{folder}/host.py", warm, "{interpreter}", "{prepared}", "{source}", "{flags}"]
driver: ["{tool}", "{folder}/host_driver.py", "{interpreter}", "{prepared}", "{source}"]
function_hints: ["{"]
flag_pattern: -d
""",
}

RUBY_FILES = {
    "copy/tiny.rb": """
nil while Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) < 0.2
IS_WARM = ENV.key?('CADDIE_WARM_LIBRARY')
INHERITED = Random.seed
$runs = 0
def interpret(code, line, arguments)
  $runs += 1
  code.each_char do |command|
    line *= 2 if command == 'd'
    line = arguments.join if command == 'a'
    raise if command == 's' && IS_WARM && Random.seed == INHERITED
    raise if command == '1' && $runs > 1
    abort 'it gave up' if command == 'x'
  end
  line
end
""",
    "languages/tiny/launcher.rb": """
require 'tiny'
module Launcher
  def self.run(source, flags, arguments)
    puts interpret(File.read(source) + 'd' * flags.count('-d'), $stdin.read.strip, arguments)
  end
end
""",
    "languages/tiny/language.yaml": """
interpreter: {project: example/tiny, commit: "0123456789", has: tiny.rb}
includes: [hosted]
tool: ruby
run: ["{tool}", "{folder}/host.rb", run, "{interpreter}", "{source}", "{flags}", --]
warm: ["{tool}", "{folder}/host.rb", warm, "{interpreter}", "{source}", "{flags}"]
flag_pattern: -d
""",
}


# A source that starts with `{` is a function. `r` makes a list of its result unless no depth is wanted.
JAVASCRIPT_FILES = {
    "copy/tiny.js": """
module.exports = (code, line, rank, calls) => {
  for (const command of code) {
    if (command === 'd') line = `${line}${line}`;
    if (command === 'r' && rank !== 0) line = [line];
    if (command === '1' && calls > 1) line = '';
    if (command === 'x') throw new Error('it gave up');
  }
  return line;
};
""",
    "languages/tiny/launcher.cjs": """
module.exports = (interpreter) => (code) => {
  const interpret = require(`${interpreter}/tiny.js`);
  let calls = 0;
  const call = ([line], rank) => ({ value: interpret(code, line, rank, ++calls), truthy: true });
  return code.startsWith('{') ? { most: 1, call } : null;
};
""",
    "languages/tiny/language.yaml": """
interpreter: {project: example/tiny, commit: "0123456789", has: tiny.js}
includes: [hosted]
tool: [node, nodejs]
run: [/bin/true]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, "{tool}", "{folder}/host_worker.cjs",
         "{interpreter}", "{source}"]
""",
}

# As in JavaScript, but the launcher is the whole interpreter.
JVM_FILES = {
    "copy/tiny": "",
    "languages/tiny/Launcher.java": """
package caddie;
final class Launcher {
  static final int MOST_ARGUMENTS = 1;
  static HostedWorker.Function findFunction(String code) {
    int[] calls = {0};
    return !code.startsWith("{") ? null : (arguments, rank) -> {
      Object line = (String) arguments.get(0);
      ++calls[0];
      for (char command : code.toCharArray()) {
        if (command == 'd') line = "" + line + line;
        if (command == 'r' && rank != 0) line = java.util.List.of(line);
        if (command == '1' && calls[0] > 1) line = "";
        if (command == 'x') throw new IllegalStateException("it gave up");
      }
      return new HostedWorker.Returned(line, true);
    };
  }
}
""",
    "languages/tiny/language.yaml": """
interpreter: {project: example/tiny, commit: "0123456789", has: tiny}
includes: [harness, jvm, hosted-jvm]
tool: /usr/bin/javac
readable_if_present: [/etc/java-17-openjdk, /etc/java-21-openjdk, /etc/java-25-openjdk]
prepare: [/bin/bash, "{folder}/prepare.sh", "{tool}", "{out}"]
run: [/bin/true]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --reloads, --interrupts,
         /bin/sh, "{folder}/java.sh", "{memory}", "{prepared}", UTF-8, caddie.HostedWorker, "{source}"]
""",
}


class TinyLanguage(unittest.TestCase):
    files: dict[str, str]

    def setUp(self) -> None:
        # A jail shows what is in /tmp only to a case, and not to the interpreter that is forked for it.
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/var/tmp")))
        for name, text in {**self.files, "languages/tiny/self-test/program.tiny": "d"}.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        (self.folder / "caddie/interpreters").mkdir(parents=True)
        (self.folder / "caddie/interpreters/tiny").symlink_to(self.folder / "copy")

    def judge(self, code: str, *options: str, sidecar: str = "{}") -> Any:
        answer = self.folder / "a.tiny"
        answer.write_text(code)
        (self.folder / "a.tiny.yaml").write_text(sidecar)
        command = [CADDIE, "judge", "languages/self-test", str(answer), "--format", "json", *options]
        command += ["--languages", str(self.folder / "languages")]
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder), "XDG_CACHE_HOME": str(self.folder)}
        report = subprocess.run(command, env=environment, stdout=subprocess.PIPE).stdout
        return json.loads(report)["results"][0]

    def expect(self, verdict: str, code: str, *options: str, sidecar: str = "{}") -> Any:
        result = self.judge(code, *options, sidecar=sidecar)
        self.assertEqual(result["verdict"], verdict, result)
        return result


class Host(TinyLanguage):
    """What holds in both languages that fork."""

    def expect_forks(self, code: str, sidecar: str = "{}") -> None:
        """A case that fails in a fork is run again cold, so the verdict alone would not show it."""
        self.assertLess(self.expect("accepted", code, sidecar=sidecar)["cpu_seconds"], START_SECONDS)

    def test_a_fork_gives_the_verdict_of_a_cold_run(self) -> None:
        stated = "{args: [{as: value}], via: stdin}"
        self.expect_forks("ad", sidecar="via: argv")
        self.expect("accepted", "ad", "--cold", sidecar="via: argv")
        for options in [], ["--cold"]:
            self.expect("wrong-answer", "dd", *options, sidecar=stated)
            self.assertIn("it gave up", str(self.expect("runtime-error", "dx", *options, sidecar=stated)))

    def test_an_answer_with_flags_is_forked(self) -> None:
        self.expect_forks("1", sidecar="flags: [-d]")
        cold = self.expect("accepted", "1", "--cold", sidecar="flags: [-d]")
        self.assertGreater(cold["cpu_seconds"], START_SECONDS)

    def test_a_fork_has_its_own_random_numbers(self) -> None:
        self.expect_forks("sd")


class PythonHost(Host):
    files = PYTHON_FILES

    def test_imports_late_modules_only_on_their_sign(self) -> None:
        self.expect("accepted", "ld")
        self.expect("accepted", "nd")

    def test_keeps_byte_code_outside_the_copy(self) -> None:
        self.expect("accepted", "lcd", "--no-sandbox")
        self.assertEqual(sorted(os.listdir(self.folder / "copy")), ["late.py", "tiny.py"])

    def test_calls_a_function(self) -> None:
        self.assertIn("function", self.expect("accepted", "{sd")["convention"])

    def test_goes_on_after_a_call_that_hangs(self) -> None:
        self.assertIn("function", self.expect("accepted", "{hd")["convention"])

    def test_a_function_keeps_its_state_between_calls(self) -> None:
        self.assertIn("not reusable", str(self.expect("wrong-answer", "{1d", sidecar="form: function")))


@unittest.skipUnless(shutil.which("ruby") or "CI" in os.environ, "ruby is not installed")
class RubyHost(Host):
    files = RUBY_FILES


@unittest.skipUnless(shutil.which("node") or "CI" in os.environ, "node is not installed")
class JavaScriptHost(TinyLanguage):
    files = JAVASCRIPT_FILES

    def test_calls_a_function(self) -> None:
        self.assertIn("function", self.expect("accepted", "{dr")["convention"])
        self.expect("wrong-answer", "{dd", sidecar="form: function")
        self.assertNotEqual(self.judge("d")["verdict"], "accepted")

    def test_reports_an_error(self) -> None:
        self.assertIn("it gave up", str(self.expect("runtime-error", "{x", sidecar="form: function")))

    def test_a_function_keeps_its_state_until_it_is_loaded_again(self) -> None:
        self.assertIn("not reusable", str(self.expect("wrong-answer", "{d1", sidecar="form: function")))


@unittest.skipUnless(shutil.which("javac") or "CI" in os.environ, "javac is not installed")
class JvmHost(JavaScriptHost):
    files = JVM_FILES


if __name__ == "__main__":
    CADDIE = sys.argv.pop(1)
    unittest.main(defaultTest=["PythonHost", "RubyHost", "JavaScriptHost", "JvmHost"])
