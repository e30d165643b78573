(ns caddie.values
  "Turns the supervisor's words into Clojure values, and results into words."
  (:require [clojure.string :as string])
  (:import (clojure.lang RestFn) (java.lang.reflect Method) (java.util HexFormat StringTokenizer)))

;; The supervisor is not there when this is compiled.
(def most-items (some-> (System/getenv "CADDIE_MOST_ITEMS") Long/parseLong))
(def most-levels (some-> (System/getenv "CADDIE_MOST_LEVELS") Long/parseLong))

(defn- nested-lists [value]
  (if (vector? value) (apply list (map nested-lists value)) value))

(defn- from-members [members]
  (let [[name value] (first members)]
    (case name
      "$tuple" (nested-lists value)
      "$fraction" (apply / value)
      "$symbol" (symbol value)
      "$bigint" (bigint value)
      "$character" (first value)
      "$characters" (vec value)
      "$cells" (into {} (for [[row column cell] value] [[row column] cell]))
      (into {} members))))

(defn read-words [line]
  (let [words (StringTokenizer. line)]
    ((fn next-value []
       (let [word (.nextToken words)
             text (subs word 1)
             several (fn [make] (mapv (fn [_] (make)) (range (Long/parseLong text))))]
         (case (first word)
           \i (read-string text)
           \f (Double/parseDouble text)
           \b (= text "1")
           \n nil
           \s (String. (.parseHex (HexFormat/of) text) "UTF-8")
           \l (several next-value)
           \m (from-members (several #(vector (next-value) (next-value))))))))))

(defn text-words [^String text]
  (str "s" (.formatHex (HexFormat/of) (.getBytes text "UTF-8"))))

(defn list-words [items]
  (string/join " " (cons (str "l" (count items)) items)))

(defn- pairs-words [tag pairs]
  (string/join " " (cons (str tag (count pairs)) (apply concat pairs))))

(defn object-words
  "A member with nil for words is left out."
  [members]
  (pairs-words "m" (for [[key words] members :when words] [(text-words (name key)) words])))

(defn arity-members [function]
  (let [fixed (for [^Method method (.getDeclaredMethods (class function)) :when (= (.getName method) "invoke")]
                (.getParameterCount method))
        required (when (instance? RestFn function) [(.getRequiredArity ^RestFn function)])]
    (cond (seq? function) {:min "i0" :max "i0"}
          (not (fn? function)) {:min "i1" :max "i1"}
          :else {:min (str "i" (apply min (or (seq (concat fixed required)) [0])))
                 :max (if (or required (empty? fixed)) "n" (str "i" (apply max fixed)))})))

(defn problem-text [^Throwable problem]
  (if (.getCause problem)
    (recur (.getCause problem))
    (str (.getSimpleName (class problem)) ": " (.getMessage problem))))

(defn- value-words [value level]
  (when (> level most-levels) (throw (Exception. "the result is too deep")))
  (let [words #(value-words % (inc level))
        opaque-words #(object-words (merge {:$ (text-words %1) :text (text-words %2)} %3))]
    (cond (nil? value) "n"
          (boolean? value) (if value "b1" "b0")
          (integer? value) (str "i" value)
          (ratio? value) (str "q" value)
          (number? value) (str "f" (if (float? value) value (double value)))
          (keyword? value) (text-words (name value))
          (or (instance? CharSequence value) (char? value) (symbol? value)) (text-words (str value))
          (instance? java.util.Map value) (pairs-words "d" (mapv #(mapv words %) value))
          (seqable? value)
          (let [items (into [] (comp (take most-items) (map words)) value)]
            (when (= (count items) most-items) (throw (Exception. "the result is too long")))
            (list-words items))
          ;; A class is named anew each time that its code is compiled.
          (fn? value) (opaque-words "function" (string/replace (.getName (class value)) #"(?<=eval|__)\d+" "")
                                    (arity-members value))
          :else (opaque-words (.getSimpleName (class value)) (str value) nil))))

(defn result-words [value]
  (try
    (value-words value 0)
    (catch Exception problem
      (string/replace (text-words (problem-text problem)) "s" "u"))))
