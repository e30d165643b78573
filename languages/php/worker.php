<?php

// No strict_types here: it would apply to the arguments that the answer is called with.

namespace Caddie;

/** Calls the loaded answer for each request. */
final class Worker
{
    /** @var resource */
    private static $channel;
    private static ?string $entry;
    /** @var list<array{string, callable, bool}> */
    private static array $functions = [];

    /** @param resource $channel */
    public static function open($channel): void
    {
        self::$channel = $channel;
        self::$entry = Values::decode(fgets($channel))['entry'] ?? null;
        register_shutdown_function(static function (): void {
            $error = error_get_last();
            if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR | E_USER_ERROR)) {
                fwrite(self::$channel, Values::encode(['error' => substr($error['message'], 0, 300)]));
            }
        });
    }

    public static function listFunctions(): void
    {
        self::$functions = Loader::functions(self::$entry);
        $describe = fn (array $one): array => ['name' => $one[0]] + Values::arity($one[1])
            + array_filter(['helper' => $one[2]]);
        self::send(['functions' => array_map($describe, self::$functions)]);
    }

    public static function sendError(\Throwable $error): void
    {
        self::send(['error' => substr($error::class . ': ' . $error->getMessage(), 0, 300)]);
    }

    public static function serve(): void
    {
        while (($line = fgets(self::$channel)) !== false) {
            try {
                self::send(self::call(Values::decode($line)));
            } catch (\Throwable $error) {
                self::sendError($error);
            }
        }
    }

    private static function call(array $request): array
    {
        $value = self::$functions[$request['function']][1];
        $all = [];
        foreach ($request['calls'] as $arguments) {
            $value = $value(...$arguments);
            array_push($all, ...$arguments);
        }
        $reply = ['value' => Values::plain($value), 'truthy' => (bool) $value];
        return empty($request['arguments']) ? $reply : $reply + ['arguments' => Values::plain($all)];
    }

    private static function send(array $reply): void
    {
        while (ob_get_level() && ob_end_flush()) {
            continue;
        }
        fwrite(self::$channel, Values::encode($reply) . "\n");
    }
}
