#!/bin/sh
# in-gdb.sh COMMANDS ARGUMENT...: gdb gives up a file at its first error, but not a row of -ex.
commands=$1
shift
while IFS= read -r line; do
  set -- "$@" -ex "$line"
done <"$commands"
exec timeout 120 orchard-gdb -nx -batch -iex 'set debuginfod enabled off' "$@"
