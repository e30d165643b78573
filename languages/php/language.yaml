name: PHP
# It stands in under the names of PHP 7 where that is not installed.
aliases: [PHP 8, PHP 8.x, PHP 7, PHP 7.4, PHP 7.0, PHP 7.1, PHP 7.2, PHP 7.3, PHP (7.4), PHP>=7.1, PHP 5, PHP 5.4,
          PHP 5.5, PHP 5.6]
extensions: [php]
install: apt install php-cli php-bcmath php-gmp php-mbstring python3
tool: php
environment: {PHP_INI_SCAN_DIR: ""}
version: ["{tool}", -n, --version]
run: ["{tool}", -c, "{folder}/php.ini", "{folder}/run.php", "{source}", "{flags}", --]
check: ["{tool}", -c, "{folder}/php.ini", "{folder}/check.php", "{source}", "{flags}", --]
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks,
         "{tool}", -c, "{folder}/php.ini", "{folder}/start.php", fork, "{source}"]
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
  older: php7
  older_signs: [Undefined constant, Unsupported operand types, must be of type, ValueError, DivisionByZeroError,
                undefined function each(, undefined function create_function(, no longer supported, Unparenthesized,
                'unexpected token "{"', Cannot access offset of type]
  causes:
    numbers: '(Fatal error: Uncaught )?ArithmeticError: Division of PHP_INT_MIN'
    name: '(Fatal error: Uncaught )?Error: (Call to undefined function|Undefined constant) '
  same_as: ['php ?(>= ?)?8(\.[0-2x][.\d]*)?\+?']
