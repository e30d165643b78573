# frozen_string_literal: true

# Starts the worker. BEGIN is outside the loop that -n and -p add.
BEGIN {
  require_relative 'worker'
  Caddie::Worker.new(ARGV.pop).serve
  exit
}
