#!/usr/bin/env bash
# link-every-way.sh EXPECTED OBJECT...: each way of linking the objects must print EXPECTED.
set -euxo pipefail
expected=$1
shift

check() {
  orchard-clang -Werror "$@" -o app
  timeout 60 ./app | diff -u "$expected" -
}

for linker in bfd gold lld mold; do
  fold=-Wl,--icf=all
  [[ $linker != bfd ]] || fold=-Wl,-O1
  check -fuse-ld=$linker "$@"
  check -fuse-ld=$linker -no-pie -Wl,--as-needed,--gc-sections $fold -s "$@"
  check -fuse-ld=$linker -static -Wl,--gc-sections "$@"
  orchard-clang -fuse-ld=$linker -r "${@:1:2}" -o part.o
  check -fuse-ld=$linker -Wl,--gc-sections part.o "${@:3}"
done
check -static-pie "$@"
