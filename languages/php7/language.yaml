name: PHP 7
aliases: [PHP 7.4, PHP 7.0, PHP 7.1, PHP 7.2, PHP 7.3, PHP (7.4), PHP>=7.1, PHP 5, PHP 5.4, PHP 5.5, PHP 5.6]
extensions: [php7]
install: scripts/install-languages php7
conda_packages: php=7.4
debian_packages: python3
tool: [/opt/caddie/php7/bin/php]
readable_if_present: [/opt/caddie/php7]
source_name: answer.php
environment: {PHP_INI_SCAN_DIR: ""}
version: ["{tool}", -n, --version]
run: ["{tool}", -c, "{folder}/php.ini", "{folder}/run.php", "{source}", "{flags}", --]
check: ["{tool}", -c, "{folder}/php.ini", "{folder}/check.php", "{source}", "{flags}", --]
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py",
         "{tool}", -c, "{folder}/php.ini", "{folder}/start.php", "{source}"]
function_hints: [fn, function, array_]
integer_bits: 63
out_of_memory: [Out of memory]
# run.php reads these, so none of them takes code.
flag_pattern: ["-n?[rRF]|-n", "-d|(-d ?)?(short_open_tag=([Oo]n|1)|error_reporting=0)"]
dialect:
  prefers_argv: true
  implied_flags:
    - {sign: '^([^<]|<[^?])*\$argn', flags: [-R]}
    - {sign: '<\?.*\$argn', flags: [-F]}
  causes:
    numbers: '(Fatal error: Uncaught )?ArithmeticError: Division of PHP_INT_MIN'
    name: '(Fatal error: Uncaught )?Error: (Call to undefined function|Undefined constant) '
  same_as: ['php ?(>= ?)?7[.\dx]*\+?', 'tio/php']
