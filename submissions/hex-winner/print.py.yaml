language: python2
