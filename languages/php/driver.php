<?php

// Serves calls to a function answer, as docs/drivers.md describes. The answer lives in a forked worker, which is
// replaced to discard its state, to stop it, or when it exits.

declare(strict_types=1);

namespace Caddie;

require __DIR__ . '/loader.php';
require __DIR__ . '/values.php';
require __DIR__ . '/worker.php';

/** Passes each request to the worker, and its reply back. */
final class Supervisor
{
    private int $pid = 0;
    /** @var resource */
    private $channel;

    /**
     * Returns only in a worker.
     * @return resource The worker's end of the channel.
     */
    public function run()
    {
        [$requests, $replies] = [fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w')];
        $loadRequest = $loaded = '';
        while (($line = fgets($requests)) !== false) {
            $request = preg_match('/"(op|fresh|limit_ms)"/', $line) ? json_decode($line, true) : [];
            $isLoad = isset($request['op']);
            $loadRequest = $isLoad ? $line : $loadRequest;
            if ($isLoad || !empty($request['fresh'])) {
                $this->stop();
            }
            if (!$this->pid) {
                [$this->channel, $theirs] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
                $this->pid = pcntl_fork();
                fclose($this->pid ? $theirs : $this->channel);
                if (!$this->pid) {
                    return $theirs;
                }
                $loaded = $this->ask($loadRequest, 0);
            }
            fwrite($replies, $isLoad || !$this->pid ? $loaded : $this->ask($line, $request['limit_ms'] ?? 0));
        }
        $this->stop();
        exit;
    }

    private function stop(): void
    {
        if ($this->pid) {
            posix_kill($this->pid, SIGKILL);
            $this->reap();
        }
    }

    private function reap(): string
    {
        pcntl_waitpid($this->pid, $status);
        $this->pid = 0;
        return pcntl_wifexited($status) ? sprintf('{"exit":%d}', pcntl_wexitstatus($status))
            : sprintf('{"error":"killed by signal %d"}', pcntl_wtermsig($status));
    }

    /** User and system time, which proc(5) gives in hundredths of a second. */
    private function workerMilliseconds(): int
    {
        $fields = explode(' ', strrchr(file_get_contents("/proc/$this->pid/stat"), ')'));
        return 10 * ((int) $fields[12] + (int) $fields[13]);
    }

    private function ask(string $line, int|float $limit): string
    {
        $deadline = $limit ? $this->workerMilliseconds() + $limit + 10 : 0;
        fwrite($this->channel, $line);
        for ($none = null; $limit;) {
            $watched = [$this->channel];
            if (stream_select($watched, $none, $none, 0, 5000)) {
                break;
            }
            if ($this->workerMilliseconds() > $deadline) {
                $this->stop();
                return "{\"timeout\":true}\n";
            }
        }
        $reply = (string) fgets($this->channel);
        if (str_ends_with($reply, "\n")) {
            return $reply;
        }
        // A worker that dies of a fatal error says so first, without a newline.
        $obituary = $this->reap();
        return ($reply ?: $obituary) . "\n";
    }
}

ini_set('default_socket_timeout', '-1');
Worker::open((new Supervisor())->run());
try {
    // Here, so that the answer's variables are global.
    eval(Loader::markedCode(array_pop($argv)));
    Worker::listFunctions();
} catch (\Throwable $error) {
    Worker::sendError($error);
}
Worker::serve();
