expect: wrong-answer
