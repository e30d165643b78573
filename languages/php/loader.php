<?php

declare(strict_types=1);

namespace Caddie;

/** Prepares an answer's source for `eval`, and afterwards finds the functions that it defined. */
final class Loader
{
    /** @var list<mixed> */
    public static array $anonymous = [];
    private static string $source;

    /** The code without its opening tag, and with each closure that stands by itself added to `$anonymous`. */
    public static function markedCode(string $path): string
    {
        self::$source = preg_replace('/^\s*<\?(php\b)?(?!=)|\?>\s*$/i', '', file_get_contents($path));
        $tokens = array_slice(\PhpToken::tokenize('<?php ' . self::$source), 1);
        $code = '';
        $depth = 0;
        $startsStatement = true;
        $needsSemicolon = false;
        foreach ($tokens as $index => $token) {
            if ($startsStatement && self::startsClosure($tokens, $index)) {
                $code .= '\Caddie\Loader::$anonymous[]=';
                $needsSemicolon = $token->is(T_FUNCTION);
            }
            $code .= $token->text;
            if ($token->isIgnorable() || $token->is(T_ENCAPSED_AND_WHITESPACE)) {
                continue;
            }
            $depth += $token->is(['(', '[', '{', '${', '#[']) - $token->is([')', ']', '}']);
            $startsStatement = $depth === 0 && $token->is([';', '}']);
            if ($startsStatement && $needsSemicolon) {
                $code .= ';';
                $needsSemicolon = false;
            }
        }
        return "$code\n;";
    }

    /** @return list<array{string, callable, bool}> Name, function and whether it is a helper, likeliest first. */
    public static function functions(?string $entry): array
    {
        $named = array_filter($GLOBALS, fn (mixed $value): bool => $value instanceof \Closure);
        foreach (get_defined_functions()['user'] as $name) {
            $named[(new \ReflectionFunction($name))->name] = $name(...);
        }
        $all = array_map(fn (callable $closure): array => ['', $closure, false], array_reverse(self::$anonymous));
        foreach (self::ranked(array_map('strval', array_keys($named))) as $name => $isCalled) {
            $all[] = ["$name", $named[$name], $isCalled || self::$anonymous];
        }
        if ($entry === null) {
            return $all;
        }
        $chosen = current(array_filter($all, fn (array $one): bool => $one[0] === ltrim($entry, '$')));
        return $chosen ? [[$entry, $chosen[1], false]] : [];
    }

    /** @param list<\PhpToken> $tokens */
    private static function startsClosure(array $tokens, int $index): bool
    {
        return $tokens[$index]->is([T_FN, T_FUNCTION])
            && preg_match('/^[\s&]*\(/', implode(array_slice($tokens, $index + 1, 4)));
    }

    /**
     * First those that no other definition mentions, and among equals the later one.
     * @param list<string> $names
     * @return array<string, bool> Whether each is mentioned.
     */
    private static function ranked(array $names): array
    {
        $starts = [];
        foreach ($names as $name) {
            $word = preg_quote($name, '/');
            preg_match("/function[\s&]+$word\s*\(|\\$$word\s*=/", self::$source, $found, PREG_OFFSET_CAPTURE);
            $starts[$name] = $found[0][1] ?? 0;
        }
        $order = [];
        foreach ($starts as $name => $start) {
            $stop = min([strlen(self::$source), ...array_filter($starts, fn (int $other): bool => $other > $start)]);
            $others = substr(self::$source, min($starts), $start - min($starts)) . ' ' . substr(self::$source, $stop);
            $order[$name] = [preg_match('/\b' . preg_quote("$name", '/') . '\s*\(/', $others), -$start];
        }
        asort($order);
        return array_map(fn (array $key): bool => (bool) $key[0], $order);
    }
}
