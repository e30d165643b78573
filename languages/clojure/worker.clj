(ns caddie.worker
  "Serves calls to a function answer under the supervisor."
  (:require [caddie.source :as source]
            [caddie.values :refer :all]
            [clojure.java.io :as io]
            [clojure.walk])
  (:import (java.io FileInputStream FileOutputStream Writer) (sun.misc Signal SignalHandler))
  (:gen-class))

;; Its `:forms`, the `:names` that were listed, with nil for the anonymous function, and their `:values`.
(def answer (atom {}))

(defn- lazy? [value]
  (and (seq? value) (not (list? value))))

(defn- callable? [value]
  (or (fn? value) (lazy? value) (instance? clojure.lang.MultiFn value)))

(defn- run-forms
  "Gives the value of each name that they define in a new namespace, and the last anonymous function."
  [forms quiet]
  (remove-ns 'user)
  (set! *ns* (create-ns 'user))
  (refer-clojure)
  (binding [*out* (if quiet (Writer/nullWriter) *out*)]
    (let [results (mapv eval forms)
          ;; A set or a map that is written out is a function too.
          is-table ((some-fn set? map?) (last forms))
          anonymous (last (if is-table results (filter callable? results)))]
      (into {nil anonymous} (for [[name var] (ns-interns *ns*) :when (callable? @var)] [name @var])))))

(defn- function-words [name]
  (let [{:keys [forms names values]} @answer
        code (filterv #(= (source/defined-name %) name) forms)
        used (remove #{name} (source/names-used code forms (remove nil? names)))]
    (object-words (merge {:name (text-words (str name)) :uses (list-words (map (comp text-words str) used))}
                         (arity-members (values name))))))

(defn- list-functions [forms {:strs [quiet]}]
  (let [values (if (source/program? forms) {} (run-forms forms quiet))
        own (if (next forms) (remove source/alias? forms) forms)
        names (filterv values (cons nil (distinct (reverse (keep source/defined-name own)))))]
    (reset! answer {:forms forms :names names :values values :may-keep-state (source/may-keep-state? forms)})
    {:functions (list-words (mapv function-words names))
     :only_definitions (when (every? source/plain-function? forms) "b1")}))

(defn- load-answer [path request]
  (let [forms (try (source/read-forms path) (catch Exception problem (ex-message problem)))]
    (if (string? forms)
      {:error (text-words forms) :syntax "b1"}
      (list-functions forms request))))

(defn- call-once [function arguments]
  ;; A vector can be called too, but is not how an answer curries.
  (when (or (not (ifn? function)) (vector? function)) (throw (Exception. "its result is not a function")))
  (apply function arguments))

(defn- call-answer [{:strs [function calls fresh arguments ignore_value rank] wanted "take"}]
  (when (and fresh (:may-keep-state @answer))
    (swap! answer assoc :values (run-forms (:forms @answer) true)))
  (let [{:keys [names values]} @answer
        start (values (names function))
        ;; A lazy sequence stands for a function only as the terms of a sequence.
        value (if (and wanted (lazy? start)) start (reduce call-once start calls))
        taken (when (and wanted (lazy? value) (not ignore_value)) (doall (take wanted value)))]
    {:value (cond ignore_value "n"
                  ;; `seq`, `next` and `butlast` give nil for an empty list.
                  (and (nil? value) (pos? (or rank 0))) "l0"
                  :else (result-words (or taken value)))
     :more (when (and taken (= (count taken) wanted)) "b1")
     :truthy (if value "b1" "b0")
     :arguments (when arguments (list-words (mapv result-words (apply concat calls))))}))

(defn- stop-on-interrupt
  "Java 20 and later cannot stop a thread, and there the supervisor ends the worker."
  [^Thread thread is-busy]
  (Signal/handle (Signal. "INT")
                 (reify SignalHandler
                   (handle [_ _]
                     (when (compare-and-set! is-busy true false)
                       (try (.stop thread) (catch UnsupportedOperationException _)))))))

(defn- serve [path request is-busy]
  (try
    (reset! is-busy true)
    (let [reply (try
                  (if (request "op") (load-answer path request) (call-answer request))
                  (catch Throwable problem {:error (text-words (problem-text problem))}))]
      (if (compare-and-set! is-busy true false) reply {:timeout "b1"}))
    (catch ThreadDeath _ {:timeout "b1"})))

(defn -main [path]
  (let [replies (FileOutputStream. "/dev/fd/4")
        is-busy (atom false)]
    (stop-on-interrupt (Thread/currentThread) is-busy)
    (binding [*ns* (create-ns 'user), *print-length* nil, *print-level* nil]
      (doseq [line (line-seq (io/reader (FileInputStream. "/dev/fd/3")))]
        (let [reply (serve path (read-words line) is-busy)]
          (flush)
          (.write replies (.getBytes (str (object-words reply) "\n"))))))
    (shutdown-agents)))
