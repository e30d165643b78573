#lang racket/base
;; Serves calls to a function answer under the supervisor.
(require racket/list racket/port racket/promise "module.rkt" "source.rkt" "values.rkt")

(define path (vector-ref (current-command-line-arguments) 0))
(define compiled #f)
(define names '()) ; Of the listed functions, with #f for the anonymous one.
(define find-value #f) ; By such a name, in the latest instance of the module.

(define (callable? value)
  (or (procedure? value) (lazy? value)))

;; A module hands the value of each of its expressions to `current-print`.
(define (run-answer! quiet?)
  (define anonymous #f)
  (define print-value (current-print))
  (define answer (declare-answer compiled))
  (parameterize ([current-print (lambda (value)
                                  (if (callable? (force value)) (set! anonymous (force value)) (print-value value)))]
                 [current-output-port (if quiet? (open-output-nowhere) (current-output-port))])
    (dynamic-require answer #f))
  (set! find-value
        (lambda (name)
          (with-handlers ([exn:fail:syntax? (lambda (macro) #f)])
            (if name (force (dynamic-require answer name)) anonymous)))))

(define (name-text name)
  (if name (symbol->string name) ""))

(define (list-functions forms locals request)
  (run-answer! (hash-ref request "quiet" #f))
  (define own (if (null? (cdr forms)) forms (filter-not alias? forms)))
  (set! names (for/list ([name (cons #f (remove-duplicates (reverse (filter-map defined-name own))))]
                         #:when (callable? (find-value name)))
                name))
  (for/list ([name names])
    (define code (filter (lambda (form) (eq? (defined-name form) name)) forms))
    (define used (remq name (names-used code forms (filter values names) locals)))
    (define value (find-value name))
    (object-words `("name" ,(text-words (name-text name))
                    ,@(arity-members (if (procedure? value) value (lambda () value)))
                    "uses" ,(list-words (map text-words (map name-text used)))))))

(define (load-answer request)
  (define (malformed problem)
    (list "error" (text-words (regexp-replace* #rx"[^ ]*/(answer[.]rkt)" (exn-message problem) "\\1"))
          "syntax" "b1"))
  (with-handlers ([exn:fail:read? malformed] [exn:fail:syntax? malformed])
    (define module (read-answer path))
    (define forms (module-forms module))
    (cond [(ormap may-give-function? forms)
           (define expanded (expand (with-exports module)))
           (set! compiled (compile expanded))
           (list "functions" (list-words (list-functions forms (local-positions expanded path) request))
                 "only_definitions" (and (andmap plain-function? forms) "b1"))]
          [else (list "functions" "l0")])))

(define (call-once value arguments)
  (unless (procedure? value) (error "its result is not a function"))
  (call-with-values (lambda () (apply value arguments))
                    (case-lambda [(result) (force result)] [results results])))

(define (call-answer request)
  (define (option name) (hash-ref request name #f))
  (when (option "fresh") (run-answer! #t))
  (define function (find-value (list-ref names (option "function"))))
  ;; A stream stands for a function only as the terms of a sequence.
  (define value
    (if (and (lazy? function) (option "take"))
        function
        (for/fold ([value function]) ([arguments (option "calls")]) (call-once value arguments))))
  (define taken (and (option "take") (lazy? value) (not (option "ignore_value")) (lazy-items value (option "take"))))
  (list "value" (if (option "ignore_value") "n" (result-words (or taken value)))
        "more" (and taken (= (length taken) (option "take")) "b1")
        "truthy" (if value "b1" "b0")
        "arguments" (and (option "arguments") (list-words (map result-words (append* (option "calls")))))))

(define (serve request)
  (define (raised problem)
    (list "error" (text-words (if (exn? problem) (exn-message problem) (format "raised ~e" problem)))))
  (let/ec return
    (with-handlers ([exn:break? (lambda (signal) (list "timeout" "b1"))] [(lambda (problem) #t) raised])
      (parameterize ([exit-handler (lambda (status)
                                     (return (list "exit" (format "i~a" (if (byte? status) status 0)))))])
        (parameterize-break #t
          (if (hash-ref request "op" #f) (load-answer request) (call-answer request)))))))

(module+ main
  (require ffi/unsafe/port)
  (define requests (unsafe-file-descriptor->port 3 'requests '(read)))
  (define replies (unsafe-file-descriptor->port 4 'replies '(write)))
  (current-command-line-arguments (vector))
  (print-as-expression #t)
  (parameterize-break #f
    (for ([line (in-bytes-lines requests)])
      (define reply (serve (read-words line)))
      (flush-output)
      (write-string (object-words reply) replies)
      (newline replies)
      (flush-output replies))))
