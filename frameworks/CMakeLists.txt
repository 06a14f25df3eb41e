set(ORCHARD_FRAMEWORKS "")
orchard_add_framework(darwin LINK -lbsd -lmd)
orchard_add_framework(dispatch)
orchard_add_framework(foundation ICU
  LINK -lffi -lexpat -lyajl -ldw -lm)
orchard_add_framework(xctest ARC LINK -lm)

# The main that a program gets if it has tests and no main of its own.
foreach(variant IN LISTS ORCHARD_VARIANTS)
  add_library(xctest-main-${variant} OBJECT xctest/main/main.c)
  orchard_compile_as_library(xctest-main-${variant} ${variant})
  target_compile_options(xctest-main-${variant} PRIVATE -fvisibility=default)
  orchard_add_archive(orchard-xctest-main ${variant} xctest-main-${variant})
endforeach()
add_dependencies(core orchard-xctest-main-native-static)

set(ORCHARD_FRAMEWORKS ${ORCHARD_FRAMEWORKS} PARENT_SCOPE)
