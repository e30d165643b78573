;;; Serves calls to a function answer under the supervisor.
(in-package :worker)

(defstruct entry name code function)

(defvar *entries* nil "The answer's functions, as they were listed.")
(defvar *standard-variables*
  (loop for symbol being the external-symbols of :common-lisp
        unless (constantp symbol) collect (cons symbol (when (boundp symbol) (list (symbol-value symbol))))))
(defvar *own-symbols* (loop for symbol being the present-symbols of :cl-user collect symbol))

(defun forget-answer ()
  (loop for symbol being the present-symbols of :cl-user
        unless (member symbol *own-symbols*) do (unintern symbol :cl-user))
  (ext:without-package-lock ("COMMON-LISP")
    (loop for (symbol . value) in *standard-variables*
          unless (member symbol '(*package* *standard-output*))
            do (cond (value (set symbol (first value)))
                     ((boundp symbol) (makunbound symbol))))))

(defun named-function (name)
  (cond ((not (symbolp name)) nil)
        ((and (fboundp name) (not (macro-function name)) (not (special-operator-p name))) (fdefinition name))
        ((and (boundp name) (functionp (symbol-value name))) (symbol-value name))))

(defun run-form (form)
  "Gives the anonymous function that FORM stands for, if any."
  (let ((value (or (named-function form) (eval form))))
    (cond ((or (inner-definitions form) (not (may-give-function-p form))) nil)
          ((functionp value) value)
          (t (named-function value)))))

(defun run-forms (forms)
  "Gives the last anonymous function, then the named ones with the latest first."
  (let (anonymous)
    (dolist (form forms)
      (let ((function (run-form form)))
        (when function (setf anonymous (list (make-entry :code form :function function))))))
    (append anonymous
            (loop for (name . code) in (reverse (remove-duplicates (mapcan #'inner-definitions forms) :key #'car))
                  for function = (named-function name)
                  for is-alias = (and (rest forms) (starts-with-p code 'function) (symbolp (second code)))
                  when (and function (not is-alias)) collect (make-entry :name name :code code :function function)))))

(defun run-answer (forms is-quiet)
  (let ((*standard-output* (if is-quiet (make-broadcast-stream) *standard-output*)))
    (setf *entries* (when (some #'may-give-function-p forms) (run-forms forms)))))

(defun entry-words (entry forms wanted-name)
  "Its name is spelt as WANTED-NAME if they differ only in case."
  (let* ((name (string-downcase (or (entry-name entry) "")))
         (listed (remove nil (mapcar #'entry-name *entries*)))
         (used (remove (entry-name entry) (names-used (entry-code entry) (mapcan #'inner-definitions forms) listed))))
    (object-words `("name" ,(text-words (if (equalp name wanted-name) wanted-name name))
                    ,@(arity-members (entry-function entry))
                    "uses" ,(list-words (mapcar (lambda (name) (text-words (string-downcase name))) used))))))

(defun load-answer (request)
  (let ((forms (handler-case (read-forms (first ext:*args*))
                 (error (problem)
                   (return-from load-answer (list "error" (printed-words "~a" problem) "syntax" "b1"))))))
    (run-answer forms (gethash "quiet" request))
    (with-standard-io-syntax
      (list "functions"
            (list-words (mapcar (lambda (entry) (entry-words entry forms (gethash "entry" request))) *entries*))
            "only_definitions"
            (when (every (lambda (form) (starts-with-p form 'defun 'lambda 'function)) forms) "b1")))))

(defun list-depth (value)
  "Along the first items."
  (loop for item = value then (first item)
        for depth to *most-levels*
        while (consp item)
        finally (return (if item depth (1+ depth)))))

(defun call-answer (request)
  (when (gethash "fresh" request)
    (forget-answer)
    (run-answer (read-forms (first ext:*args*)) t))
  (let* ((calls (gethash "calls" request))
         (arguments (reduce #'append calls))
         (ranks (mapcar #'list-depth arguments))
         (rank (gethash "rank" request 0))
         (results (list (entry-function (nth (gethash "function" request) *entries*)))))
    (dolist (call calls)
      (unless (functionp (first results)) (error "its result is not a function"))
      (setf results (multiple-value-list (apply (first results) call))))
    ;; Values after the first are ignored, as Lisp does, unless they make up the list that is wanted.
    (let ((value (if (and (rest results) (> rank (list-depth (first results)))) results (first results))))
      (list "value" (if (gethash "ignore_value" request) "n" (result-words value rank))
            "truthy" (if (first results) "b1" "b0")
            "arguments" (when (gethash "arguments" request) (list-words (mapcar #'result-words arguments ranks)))))))

(defun serve (line)
  "CLISP signals nothing on a stack overflow, but unwinds to its top level, which is stopped here."
  (let ((reply (list "error" (text-words "it was reset to the top level"))))
    (block serving
      (unwind-protect
           (setf reply (catch 'exit
                         (handler-case (let ((request (read-words line)))
                                         (ext:appease-cerrors
                                           (if (gethash "op" request) (load-answer request) (call-answer request))))
                           (serious-condition (problem) (list "error" (printed-words "~a" problem))))))
        (return-from serving)))
    reply))

(defun exit-call (&optional status)
  (throw 'exit (list "exit" (format nil "i~d" (if (integerp status) status (if status 1 0))))))

(defun main ()
  (ext:without-package-lock ("EXT" "SYSTEM")
    (dolist (name '(ext:exit ext:quit ext:bye)) (setf (fdefinition name) #'exit-call)))
  (let ((requests (ext:make-stream 3 :direction :input :buffered t))
        (replies (ext:make-stream 4 :direction :output :buffered t))
        (*package* (find-package :cl-user)))
    (loop for line = (read-line requests nil)
          while line
          ;; A new stream is at the start of a line, whatever the last call printed.
          do (let ((reply (with-open-stream (*standard-output* (ext:make-stream 1 :direction :output :buffered nil))
                            (serve line))))
               (finish-output *terminal-io*)
               (write-line (object-words reply) replies)
               (force-output replies)))))

(main)
