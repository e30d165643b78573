name: PHP
aliases: [PHP 7, PHP 7.4, PHP 8]
extensions: [php]
install: apt install php-cli php-bcmath php-gmp php-mbstring
tool: php
environment: {PHP_INI_SCAN_DIR: ""}
version: ["{tool}", -n, --version]
run: ["{tool}", -c, "{folder}/php.ini", "{folder}/run.php", "{source}", "{flags}", --]
driver: ["{tool}", -c, "{folder}/php.ini", "{folder}/driver.php", "{source}"]
function_hints: [fn, function]
integer_bits: 63
out_of_memory: [Out of memory]
# run.php reads these, so none of them takes code.
flag_pattern: -n?[rRF]|-n
