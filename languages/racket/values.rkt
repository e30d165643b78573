#lang racket/base
;; Turns the supervisor's words into Racket values, and results into words.
(require file/sha1 racket/list racket/match racket/promise racket/set racket/stream racket/string)
(provide read-words text-words list-words object-words arity-members lazy? lazy-items result-words)

(define most-items (string->number (getenv "CADDIE_MOST_ITEMS")))
(define most-levels (string->number (getenv "CADDIE_MOST_LEVELS")))

(define (nested-vectors value)
  (if (list? value) (list->vector (map nested-vectors value)) value))

(define (from-members members)
  (match members
    [`(("$tuple" . ,items)) (nested-vectors items)]
    [`(("$fraction" . ,terms)) (apply / terms)]
    [`(("$symbol" . ,text)) (string->symbol text)]
    [`(("$bytes" . ,text)) (string->bytes/utf-8 text)]
    [`(("$character" . ,text)) (string-ref text 0)]
    [`(("$characters" . ,text)) (string->list text)]
    [`(("$cells" . ,cells)) (for/hash ([cell cells]) (values (take cell 2) (third cell)))]
    [_ (make-immutable-hash members)]))

(define (read-words line)
  (define words (regexp-split #rx#" " line))
  (let next-value ()
    (define word (bytes->string/latin-1 (car words)))
    (define text (substring word 1))
    (set! words (cdr words))
    (case (string-ref word 0)
      [(#\i #\f) (string->number text)]
      [(#\b) (equal? text "1")]
      [(#\n) '()]
      [(#\s) (bytes->string/utf-8 (hex-string->bytes text))]
      [(#\l) (for/list ([_ (string->number text)]) (next-value))]
      [(#\m) (from-members (for/list ([_ (string->number text)]) (cons (next-value) (next-value))))])))

(define (text-words text)
  (string-append "s" (bytes->hex-string (if (bytes? text) text (string->bytes/utf-8 text)))))

(define (list-words items)
  (string-join (cons (format "l~a" (length items)) items)))

(define (pairs-words parts [tag "m"])
  (string-join (cons (format "~a~a" tag (/ (length parts) 2)) parts)))

;; Takes each member's name, then its words. One with #f for words is left out.
(define (object-words members)
  (pairs-words (let next ([members members])
                 (match members
                   ['() '()]
                   [(list* _ #f rest) (next rest)]
                   [(list* name words rest) (list* (text-words name) words (next rest))]))))

(define (arity-members procedure)
  (define mask (procedure-arity-mask procedure))
  (define lowest-bit (bitwise-and mask (- mask)))
  (list "min" (format "i~a" (max 0 (sub1 (integer-length lowest-bit))))
        "max" (if (negative? mask) "n" (format "i~a" (max 0 (sub1 (integer-length mask)))))))

(define (float-words number)
  (string-append "f" (regexp-replace #rx"(inf|nan)[.]0" (number->string number) "\\1")))

;; The tail of a pair that is no list is its last item. In `#lang lazy` a tail is a promise.
(define (pair-items pair most)
  (match (and (positive? most) (force pair))
    [_ #:when (zero? most) '()]
    ['() '()]
    [(or (cons item rest) (mcons item rest)) (cons item (pair-items rest (sub1 most)))]
    [tail (list tail)]))

(define (lazy? value)
  (if (pair? value)
      (promise? (cdr value))
      (and (or (stream? value) (sequence? value))
           (not (ormap (lambda (is?) (is? value))
                       (list null? mpair? number? string? bytes? vector? hash? set? input-port?))))))

;; Asks for no item past the last that is wanted.
(define (lazy-items value most)
  (cond [(or (pair? value) (mpair? value)) (pair-items value most)]
        [(zero? most) '()]
        [else (for/list ([item value] [count (in-naturals 1)] #:final (= count most)) item)]))

(define (value-words value level)
  (define (words item) (value-words item (add1 level)))
  (define (opaque-words type . members)
    (object-words `("$" ,(text-words type) ,@members "text" ,(text-words (format "~s" value)))))
  (when (> level most-levels) (error "the result is too deep"))
  (cond [(boolean? value) (if value "b1" "b0")]
        [(void? value) "n"]
        [(exact-integer? value) (string-append "i" (number->string value))]
        [(and (real? value) (exact? value)) (format "q~a" value)]
        [(real? value) (float-words (real->double-flonum value))]
        [(or (string? value) (bytes? value)) (text-words value)]
        [(or (char? value) (symbol? value)) (text-words (format "~a" value))]
        [(or (null? value) (vector? value) (set? value)) (list-words (for/list ([item value]) (words item)))]
        [(hash? value) (pairs-words (append* (hash-map value (lambda pair (map words pair)) #t)) "d")]
        [(promise? value) (words (force value))]
        [(procedure? value) (apply opaque-words "function" (arity-members value))]
        [(or (pair? value) (mpair? value) (lazy? value))
         (define items (lazy-items value most-items))
         (when (= (length items) most-items) (error "the result is too long"))
         (list-words (map words items))]
        [else (opaque-words (if (number? value) "complex" "object"))]))

(define (result-words value)
  (with-handlers ([exn:fail? (lambda (problem) (string-replace (text-words (exn-message problem)) "s" "u"))])
    (value-words value 0)))
