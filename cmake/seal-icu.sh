#!/usr/bin/env bash
# seal-icu.sh LLVM_BIN TARGET FOLDER OUTPUT OBJECT...
# Makes one object of the parts of ICU that the OBJECTs call and the parts of libstdc++ that those
# need. Only the C functions that the OBJECTs call can be seen from outside it. FOLDER may hold ICU's
# archives for the TARGET; otherwise they are the system's.
#
# ICU is written in C++. As a shared library it would bring libstdc++ into every program, where it
# would take over the exceptions of a library that uses libc++. As an archive it would clash with
# libc++ in a static link.
set -euo pipefail
PATH=$1:$PATH target=$2 folder=$3 output=$4
shift 4

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
archive() { clang --target="$target" -B "$folder" -print-file-name="$1"; }
icu=("$(archive libicui18n.a)" "$(archive libicuuc.a)")

symbols() { llvm-nm --format=just-symbols --extern-only --quiet "$@" | grep . | LC_ALL=C sort -u; }
symbols --defined-only "${icu[@]}" >"$work/offered"
symbols --undefined-only "$@" | LC_ALL=C comm -12 - "$work/offered" >"$work/called"

# Dissolving the COMDAT groups keeps a linker from folding them with a program's own.
sed 's/^/--undefined=/' "$work/called" >"$work/flags"
ld.lld -r --force-group-allocation "@$work/flags" --undefined=__cxa_pure_virtual \
  "${icu[@]}" "$(archive libstdc++.a)" -o "$work/icu.o"
# frameworks/foundation/support/icu_libc.c explains the new names.
llvm-objcopy --keep-global-symbols="$work/called" --set-symbols-visibility="$work/called=hidden" \
  --redefine-sym={tzset=icu_tzset,tzname=icu_tzname,__timezone=icu_timezone,dlopen=icu_dlopen} \
  --remove-section='*.note.stapsdt' --remove-section=.stapsdt.base "$work/icu.o" "$output"
