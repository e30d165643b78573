% Serves calls to a function answer, as docs/drivers.md describes.
caddie_supervise(argv(){end});
