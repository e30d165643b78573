<?php

// Starts the worker: start.php [fork] SOURCE

declare(strict_types=1);

namespace Caddie;

require __DIR__ . '/loader.php';
require __DIR__ . '/source.php';
require __DIR__ . '/tokens.php';
require __DIR__ . '/values.php';
require __DIR__ . '/worker.php';

Worker::$source = new Source(end($argv));
Worker::open($argv[1] === 'fork');
try {
    if (Worker::$source->syntaxError === null) {
        eval(Worker::$source->marked); // Here, so that the answer's variables are global.
    }
    Worker::listFunctions();
} catch (\Throwable $error) {
    Worker::sendError($error);
}
Worker::serve();
