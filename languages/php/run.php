<?php

// Runs a program with or without its opening tag: run.php SOURCE [FLAG...] -- [ARGUMENT...]
// With -R or -F it runs once for each line of input, as PHP's own flags do. It sets no variable of its own.

declare(strict_types=1);

namespace Caddie;

/** Whether the text is PHP with no opening tag, as `php -r` takes it. A source that starts with a tag never is. */
function is_bare_code(string $text): bool
{
    try {
        return (bool) \PhpToken::tokenize("<?php $text", TOKEN_PARSE);
    } catch (\CompileError) {
        return false;
    }
}

final class Program
{
    public static string $path;
    public static ?string $bareCode;
    private static bool $byLine;
    private static int $runs = 0;

    /** @param list<string> $words */
    public static function open(array $words): void
    {
        $end = array_search('--', $words, true);
        $flags = implode(array_slice($words, 2, $end - 2));
        self::$path = $words[1];
        self::$byLine = (bool) strpbrk($flags, 'RF');
        $text = file_get_contents(self::$path);
        // Text with no tag at all that does not parse is a program that prints itself, or else a mistake.
        self::$bareCode = strpbrk($flags, 'rR') || is_bare_code($text) ? $text : null;
        $GLOBALS['argv'] = $_SERVER['argv'] = [self::$path, ...array_slice($words, $end + 1)];
        $GLOBALS['argc'] = $_SERVER['argc'] = count($GLOBALS['argv']);
    }

    public static function runsAgain(): bool
    {
        if (!self::$byLine) {
            return self::$runs++ === 0;
        }
        $line = fgets(STDIN);
        if ($line === false) {
            return false;
        }
        $GLOBALS['argn'] = rtrim($line, "\r\n");
        $GLOBALS['argi'] = ++self::$runs;
        return true;
    }
}

Program::open($argv);
while (Program::runsAgain()) {
    Program::$bareCode === null ? require Program::$path : eval(Program::$bareCode);
}
