<?php

declare(strict_types=1);

namespace Caddie;

/** Turns the supervisor's words into PHP values, and results into words. */
final class Values
{
    private static int $room;

    public static function decode(string $line): array
    {
        $at = 0;
        return self::read(explode(' ', rtrim($line)), $at, 1)[0];
    }

    public static function words($value): string
    {
        self::$room = (int) $_SERVER['CADDIE_MOST_ITEMS'];
        try {
            return self::convert($value, (int) $_SERVER['CADDIE_MOST_LEVELS']);
        } catch (\Throwable $error) {
            return self::unreadable($error);
        }
    }

    /** The reply's `value` and `more`. To ask for one more item than is wanted could take for ever. */
    public static function result($value, ?int $count): array
    {
        if ($count === null || !$value instanceof \Traversable) {
            return ['value' => self::words($value)];
        }
        $first = [];
        try {
            foreach ($count ? $value : [] as $item) {
                if (array_push($first, $item) === $count) {
                    break;
                }
            }
        } catch (\Throwable $error) {
            return ['value' => self::unreadable($error)];
        }
        return ['value' => self::words($first)] + (count($first) === $count ? ['more' => 'b1'] : []);
    }

    /** @param list<string> $items */
    public static function list(array $items): string
    {
        return 'l' . count($items) . ' ' . implode(' ', $items);
    }

    public static function errorText(\Throwable $error): string
    {
        return get_class($error) . ': ' . $error->getMessage();
    }

    public static function arity(\Closure $function): array
    {
        $about = new \ReflectionFunction($function);
        $most = $about->isVariadic() || !$about->getNumberOfParameters() ? null : $about->getNumberOfParameters();
        return ['min' => $about->getNumberOfRequiredParameters(), 'max' => $most];
    }

    private static function read(array $words, int &$at, int $count): array
    {
        for ($values = []; $count > 0; $count--) {
            $tag = $words[$at][0];
            $rest = \substr($words[$at++], 1);
            if ($tag === 'i' || $tag === 'f') {
                $values[] = +$rest;
            } elseif ($tag === 's') {
                $values[] = \hex2bin((string) $rest);
            } elseif ($tag === 'l') {
                $values[] = self::read($words, $at, (int) $rest);
            } elseif ($tag === 'm') {
                $values[] = self::fromMembers(array_column(array_chunk(self::read($words, $at, 2 * $rest), 2), 1, 0));
            } else {
                $values[] = $tag === 'b' ? $rest === '1' : null;
            }
        }
        return $values;
    }

    private static function fromMembers(array $members): array
    {
        $grid = [];
        foreach ($members['$cells'] ?? [] as [$row, $column, $item]) {
            $grid["$row,$column"] = $item;
        }
        return isset($members['$cells']) ? $grid : $members;
    }

    private static function unreadable(\Throwable $error): string
    {
        return 'u' . bin2hex(self::errorText($error));
    }

    private static function convert($value, int $levels): string
    {
        self::$room -= \is_string($value) ? 1 + (\strlen($value) >> 4) : 1;
        if (self::$room < 0 || $levels < 0) {
            throw new \RangeException('the result is too large or too deep');
        }
        if (\is_int($value)) {
            return "i$value";
        }
        if (\is_string($value)) {
            return 's' . \bin2hex($value);
        }
        if (is_float($value)) {
            $isWhole = floor($value) === $value && abs($value) < 2 ** 53;
            return $isWhole ? 'i' . (int) $value : 'f' . var_export($value, true);
        }
        if (is_bool($value) || $value === null) {
            return $value === null ? 'n' : 'b' . (int) $value;
        }
        return is_iterable($value) ? self::convertItems($value, $levels - 1) : self::convertObject($value, $levels);
    }

    private static function convertObject($value, int $levels): string
    {
        if ($value instanceof \GMP) {
            return 'i' . gmp_strval($value);
        }
        if ($value instanceof \stdClass) {
            return self::convertItems((array) $value, $levels - 1, true);
        }
        if (is_object($value) && method_exists($value, '__toString')) {
            return self::convert((string) $value, $levels);
        }
        $kind = $value instanceof \Closure ? ['$' => 'function'] + self::arity($value)
            : ['$' => is_object($value) ? get_class($value) : gettype($value)];
        return self::convert($kind + ['text' => print_r($value, true)], 1);
    }

    /** An array whose keys are all integers is a list in its own order, whatever gaps a filter has left. */
    private static function convertItems(iterable $items, int $levels, bool $hasNames = false): string
    {
        [$keys, $members] = [[], []];
        foreach ($items as $key => $item) {
            $hasNames = $hasNames || \is_string($key);
            $keys[] = $key;
            $members[] = self::convert($item, $levels);
        }
        if (!$hasNames) {
            return self::list($members);
        }
        $pair = fn ($key, string $member): string => 's' . bin2hex((string) $key) . " $member";
        return 'd' . count($keys) . ' ' . implode(' ', array_map($pair, $keys, $members));
    }
}
