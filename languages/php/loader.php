<?php

declare(strict_types=1);

namespace Caddie;

/** Finds the functions that an answer has defined. */
final class Loader
{
    /** @var list<mixed> */
    public static array $anonymous = [];

    /**
     * The anonymous ones, then the latest first. `key` is how other code spells it.
     * @return list<array{key: string, value: \Closure, tokens: array}>
     */
    public static function functions(Source $source): array
    {
        $named = [];
        foreach ($GLOBALS as $name => $value) {
            $named += $value instanceof \Closure ? ["\$$name" => $value] : [];
        }
        foreach (get_defined_functions()['user'] as $name) {
            if (strpos($name, 'caddie\\') !== 0) {
                $named[(new \ReflectionFunction($name))->name] = \Closure::fromCallable($name);
            }
        }
        $all = [];
        foreach (array_replace(array_intersect_key($source->definitions, $named), $named) as $key => $value) {
            $all[] = ['key' => $key, 'value' => $value, 'tokens' => $source->definitions[$key] ?? []];
        }
        foreach (self::$anonymous as $index => $value) {
            $all[] = ['key' => '', 'value' => $value, 'tokens' => $source->anonymous[$index]];
        }
        return array_reverse($all);
    }

    /** @return list<string> The names of the others among `$functions` that this one refers to. */
    public static function uses(array $function, array $functions): array
    {
        $names = Source::namesUsed($function['tokens']);
        $captured = (new \ReflectionFunction($function['value']))->getStaticVariables();
        $uses = [];
        foreach ($functions as ['key' => $key, 'value' => $value]) {
            $isUsed = in_array($value, $captured, true) || array_intersect([$key, strtolower($key)], $names);
            if ($isUsed && $key !== '' && $value !== $function['value']) {
                $uses[] = ltrim($key, '$');
            }
        }
        return $uses;
    }
}
