<?php

declare(strict_types=1);

namespace Caddie;

/** Turns requests into PHP values, and results into JSON. */
final class Values
{
    private const MAX_ITEMS = 1 << 23;
    private const MAX_DEPTH = 60;
    private static int $room;

    public static function decode(string $line): array
    {
        $request = json_decode($line, true);
        return str_contains($line, '"$cells"') ? self::withCells($request) : $request;
    }

    public static function encode(array $reply): string
    {
        return json_encode($reply, JSON_INVALID_UTF8_SUBSTITUTE | JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR);
    }

    /** The value in the types that JSON has. */
    public static function plain(mixed $value): mixed
    {
        self::$room = self::MAX_ITEMS;
        return self::convert($value, 0);
    }

    public static function arity(callable $function): array
    {
        $about = new \ReflectionFunction($function(...));
        $most = $about->isVariadic() || !$about->getNumberOfParameters() ? null : $about->getNumberOfParameters();
        return ['min' => $about->getNumberOfRequiredParameters(), 'max' => $most];
    }

    private static function withCells(mixed $value): mixed
    {
        if (!isset($value['$cells'])) {
            return is_array($value) ? array_map(self::withCells(...), $value) : $value;
        }
        $grid = [];
        foreach ($value['$cells'] as [$row, $column, $item]) {
            $grid["$row,$column"] = $item;
        }
        return $grid;
    }

    private static function convert(mixed $value, int $depth): mixed
    {
        self::$room -= is_string($value) ? 1 + (strlen($value) >> 4) : 1;
        if (self::$room < 0 || $depth > self::MAX_DEPTH) {
            throw new \RangeException('the result is too large, or holds itself');
        }
        return match (true) {
            is_float($value) && is_nan($value) => ['$' => 'NaN'],
            is_float($value) && is_infinite($value) => ['$' => $value > 0 ? 'Infinity' : '-Infinity'],
            is_scalar($value), $value === null => $value,
            is_iterable($value) => self::convertItems($value, $depth + 1),
            $value instanceof \Closure => ['$' => 'function'] + self::arity($value),
            $value instanceof \Stringable => (string) $value,
            $value instanceof \stdClass => (object) self::convertItems((array) $value, $depth + 1),
            default => ['$' => get_debug_type($value)],
        };
    }

    /** An array whose keys are all integers is a list in its own order, whatever gaps a filter has left. */
    private static function convertItems(iterable $items, int $depth): array
    {
        [$keys, $values] = [[], []];
        foreach ($items as $key => $item) {
            $keys[] = $key;
            $values[] = self::convert($item, $depth);
        }
        if (!array_filter($keys, 'is_string')) {
            return $values;
        }
        if (preg_grep('/^-?\d+,-?\d+$/D', $keys, PREG_GREP_INVERT)) {
            return array_combine($keys, $values);
        }
        $cell = fn (string $key, mixed $item): array => [...sscanf($key, '%d,%d'), $item];
        return ['$cells' => array_map($cell, $keys, $values)];
    }
}
