<?php

// No strict_types here: it would apply to the arguments that the answer is called with.

namespace Caddie;

/** Serves calls to a function answer under the supervisor. */
final class Worker
{
    public static Source $source;
    /** @var resource */
    private static $requests;
    /** @var resource */
    private static $replies;
    private static array $load;
    /** @var list<array{key: string, value: \Closure}> */
    private static array $functions = [];

    public static function open(bool $forks): void
    {
        [self::$requests, self::$replies] = [fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w')];
        if ($forks) {
            self::awaitFork(fopen('php://fd/5', 'r'), fopen('php://fd/6', 'w'));
        }
        self::$load = Values::decode(fgets(self::$requests));
        if (isset(self::$load['quiet'])) {
            ob_start(fn (): string => '');
        }
        register_shutdown_function(static function (): void {
            $error = error_get_last();
            if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR | E_USER_ERROR)) {
                self::send(['error' => Values::words($error['message']), 'ends' => 'b1']);
            }
        });
    }

    public static function listFunctions(): void
    {
        if (self::$source->syntaxError !== null) {
            self::send(['error' => Values::words(self::$source->syntaxError), 'syntax' => 'b1']);
            return;
        }
        self::$functions = Loader::functions(self::$source);
        $entry = self::$load['entry'] ?? '';
        $name = fn (string $bare): string => $bare === ltrim($entry, '$') ? $entry : $bare;
        $describe = fn (array $one): array => ['name' => $name(ltrim($one['key'], '$'))]
            + Values::arity($one['value']) + ['uses' => Loader::uses($one, self::$functions)];
        $reply = ['functions' => array_map($describe, self::$functions), 'reloads' => !self::$source->mayKeepState];
        self::send(array_map([Values::class, 'words'], $reply));
    }

    public static function sendError(\Throwable $error): void
    {
        self::send(['error' => Values::words(Values::errorText($error))]);
    }

    public static function serve(): void
    {
        while (($line = fgets(self::$requests)) !== false) {
            try {
                self::send(self::call(Values::decode($line)));
            } catch (\Throwable $error) {
                self::sendError($error);
            }
        }
    }

    /** Returns in each fork. */
    private static function awaitFork($orders, $news): void
    {
        while ((fgets($orders) ?: exit) && ($pid = pcntl_fork())) {
            fwrite($news, "$pid\n");
            pcntl_waitpid($pid, $status);
            fwrite($news, "$status\n");
        }
    }

    private static function call(array $request): array
    {
        $value = self::$functions[$request['function']]['value'];
        $all = [];
        foreach ($request['calls'] as $arguments) {
            $value = $value(...$arguments);
            array_push($all, ...$arguments);
        }
        $reply = empty($request['ignore_value']) ? Values::result($value, $request['take'] ?? null) : ['value' => 'n'];
        $reply['truthy'] = $value ? 'b1' : 'b0';
        if (!empty($request['arguments'])) {
            $reply['arguments'] = Values::list(array_map([Values::class, 'words'], $all));
        }
        return $reply;
    }

    /** @param array<string, string> $reply The words of each member. */
    private static function send(array $reply): void
    {
        while (ob_get_level() && ob_end_flush()) {
            continue;
        }
        $line = 'm' . count($reply);
        foreach ($reply as $key => $words) {
            $line .= " k$key $words";
        }
        fwrite(self::$replies, "$line\n");
    }
}
