% Starts the worker. It is a function, since the answer has the variables of the top level.
caddie_work(argv(){end});
