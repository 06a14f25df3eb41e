# A framework is a library that a Mac program links beside the runtime. It is compiled with its own
# folder and with the public headers of the runtime and of the frameworks declared before it, so it
# cannot include anything private of theirs.

# What the frameworks' archives need, in link order. Of ICU they lack only the data: see seal-icu.sh.
set(ORCHARD_STATIC_DEPENDENCIES -lffi -licudata -lexpat -lyajl_s
  -ldw -lelf -lz -llzma -lbz2 -lbsd -lmd)
list(JOIN ORCHARD_STATIC_DEPENDENCIES " " ORCHARD_STATIC_DEPENDENCIES)

# orchard_add_framework(NAME [ARC] [ICU] [LINK library...]): makes liborchard-NAME in every variant from
# the sources in frameworks/NAME, and ships the headers in its include/.
function(orchard_add_framework name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ARC;ICU" "" LINK)
  orchard_ship_headers(${name}-headers include/orchard-foundation ${name}/include)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.m)
  list(FILTER sources EXCLUDE REGEX "/${name}/(fuzz|main)/[^/]*$")

  set(frameworks ${name} ${ORCHARD_FRAMEWORKS})
  list(TRANSFORM frameworks APPEND /include OUTPUT_VARIABLE includes)
  if(arg_ICU)
    set(icu ICU)
  endif()
  foreach(variant IN LISTS ORCHARD_VARIANTS)
    list(TRANSFORM ORCHARD_FRAMEWORKS REPLACE ".+" "orchard-\\0-${variant}" OUTPUT_VARIABLE earlier)
    orchard_add_library(orchard-${name} ${variant} ${icu} SOURCES ${sources} INCLUDES ${name} ${includes}
      LINK ${earlier} orchard-${variant} ${arg_LINK})
    if(arg_ARC)
      target_compile_options(orchard-${name}-${variant}-objects PRIVATE
        "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc;-fobjc-arc-exceptions>")
    endif()
  endforeach()
  set(ORCHARD_FRAMEWORKS ${frameworks} PARENT_SCOPE)
endfunction()
