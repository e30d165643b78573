;;; Turns the supervisor's words into Lisp values, and results into words.
(defpackage :worker (:use :common-lisp))
(in-package :worker)

(defvar *most-items* (parse-integer (ext:getenv "CADDIE_MOST_ITEMS")))
(defvar *most-levels* (parse-integer (ext:getenv "CADDIE_MOST_LEVELS")))

(defun hex-text (hex)
  (let ((bytes (make-array (/ (length hex) 2) :element-type '(unsigned-byte 8))))
    (dotimes (at (length bytes) (ext:convert-string-from-bytes bytes charset:utf-8))
      (setf (aref bytes at) (parse-integer hex :start (* 2 at) :end (* 2 (1+ at)) :radix 16)))))

(defun nested-vectors (value)
  (if (listp value) (map 'vector #'nested-vectors value) value))

(defun extents (value)
  (when (listp value)
    (let ((inner (mapcar #'extents value)))
      (cons (length value) (when (every (lambda (each) (equal each (first inner))) inner) (first inner))))))

(defun table-of (pairs)
  (let ((table (make-hash-table :test 'equal)))
    (loop for (key . value) in pairs do (setf (gethash key table) value))
    table))

(defun from-members (members)
  (let ((key (caar members)) (value (cdar members)))
    (cond ((equal key "$array") (make-array (extents value) :initial-contents value))
          ((equal key "$tuple") (nested-vectors value))
          ((equal key "$fraction") (apply #'/ value))
          ((equal key "$symbol") (intern value :cl-user))
          ((equal key "$character") (char value 0))
          ((equal key "$characters") (coerce value 'list))
          ((equal key "$cells") (table-of (loop for (row column cell) in value collect `((,row ,column) . ,cell))))
          (t (table-of members)))))

(defun read-words (line)
  (let ((start 0))
    (labels ((next-value ()
               (let* ((end (or (position #\Space line :start start) (length line)))
                      (tag (char line start))
                      (text (subseq line (1+ start) end)))
                 (setf start (1+ end))
                 (ecase tag
                   (#\i (parse-integer text))
                   (#\f (with-standard-io-syntax
                          (let ((*read-default-float-format* 'double-float)) (read-from-string text))))
                   (#\b (string= text "1"))
                   (#\n nil)
                   (#\s (hex-text text))
                   (#\l (loop repeat (parse-integer text) collect (next-value)))
                   (#\m (from-members (loop repeat (parse-integer text) collect (cons (next-value) (next-value)))))))))
      (next-value))))

(defun text-words (text)
  (with-output-to-string (out)
    (write-char #\s out)
    (loop for byte across (ext:convert-string-to-bytes text charset:utf-8)
          do (write-char (digit-char (ash byte -4) 16) out)
             (write-char (digit-char (logand byte 15) 16) out))))

(defun counted-words (tag count items)
  (with-output-to-string (out)
    (format out "~a~d" tag count)
    (dolist (item items)
      (write-char #\Space out)
      (write-string item out))))

(defun list-words (items)
  (counted-words "l" (length items) items))

(defun object-words (members)
  "MEMBERS has each name, then its words. One with NIL for words is left out."
  (let ((parts (loop for (name words) on members by #'cddr when words collect (text-words name) and collect words)))
    (counted-words "m" (/ (length parts) 2) parts)))

(defun printed-words (control value)
  (let ((*print-readably* nil) (*print-pretty* nil) (*print-circle* t))
    (text-words (format nil control value))))

(defun arity-members (function)
  (let* ((parameters (ignore-errors (ext:arglist function)))
         (passed (ldiff parameters (member-if (lambda (each) (member each '(&aux &key))) parameters)))
         (required (or (position-if (lambda (each) (member each lambda-list-keywords)) passed) (length passed))))
    (list "min" (format nil "i~d" required)
          "max" (if (member '&rest passed) "n" (format nil "i~d" (length (remove '&optional passed)))))))

(defun float-words (number)
  (if (>= (abs number) (expt 2 53))
      (format nil "i~d" (round number))
      (let ((*read-default-float-format* (type-of number))) (format nil "f~a" number))))

(defun list-items (list)
  "The tail of a dotted list is its last item."
  (loop for rest = list then (cdr rest)
        for count from 0
        while rest
        when (> count *most-items*) do (error "the result is too long")
        collect (if (consp rest) (car rest) rest)
        while (consp rest)))

(defun array-items (array &optional (extents (array-dimensions array)) (start 0))
  (if extents
      (loop for index below (first extents)
            collect (array-items array (rest extents) (+ (* start (first extents)) index)))
      (row-major-aref array start)))

(defun table-words (table level)
  (let (parts)
    (loop for key being the hash-keys of table using (hash-value value)
          do (push (value-words value 0 level) parts)
             (push (value-words key 0 level) parts))
    (counted-words "d" (hash-table-count table) parts)))

(defun value-words (value rank level)
  "NIL is both false and the empty list, so RANK decides."
  (when (> level *most-levels*) (error "the result is too deep"))
  (flet ((sequence-words (items)
           (list-words (map 'list (lambda (item) (value-words item (1- rank) (1+ level))) items))))
    (typecase value
      (null (if (> rank 0) "l0" "b0"))
      ((eql t) "b1")
      (integer (format nil "i~d" value))
      (ratio (format nil "q~d/~d" (numerator value) (denominator value)))
      (float (float-words value))
      ((or string character symbol) (text-words (string value)))
      (cons (sequence-words (list-items value)))
      (vector (sequence-words value))
      (array (value-words (array-items value) rank level))
      (hash-table (table-words value (1+ level)))
      (function (object-words `("$" "kfunction" ,@(arity-members value) "text" ,(printed-words "~s" value))))
      (t (object-words (list "$" (printed-words "~a" (class-name (class-of value)))
                             "text" (printed-words "~s" value)))))))

(defun result-words (value rank)
  (with-standard-io-syntax
    (handler-case (value-words value rank 0)
      (error (problem) (substitute #\u #\s (printed-words "~a" problem))))))
