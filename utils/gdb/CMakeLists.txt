# gdb runs LIBRARY-gdb.py when it loads LIBRARY. Each variant of the runtime gets a link of that name
# to share/orchard/gdb/orchard.py.

set(folder share/orchard/gdb)
orchard_ship_files(orchard-gdb ${folder} . orchard.py orchard_gdb/__init__.py
  orchard_gdb/commands.py orchard_gdb/objects.py orchard_gdb/runtime.py orchard_gdb/strings.py)

set(ORCHARD_debug_FOLDER lib/orchard/debug)
foreach(variant IN LISTS ORCHARD_VARIANTS ITEMS debug)
  set(home ${ORCHARD_${variant}_FOLDER})
  set(link "${PROJECT_BINARY_DIR}/${home}/liborchard.so.${PROJECT_VERSION_MAJOR}-gdb.py")
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${home} OUTPUT_VARIABLE way)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${home}")
  file(CREATE_LINK ${way}/orchard.py "${link}" SYMBOLIC)
  if(NOT variant STREQUAL debug)
    install(FILES "${link}" DESTINATION ${home})
  endif()
endforeach()

# Layouts come from the runtime's debug information. That has no macros, so the constants are copied
# from the headers: `#define NAME (1ULL << 3)` and `NAME = 1 << 3,` are both nearly Python.
set(headers include/orchard/abi.h class/cache.h class/class.h)
list(TRANSFORM headers PREPEND "${PROJECT_SOURCE_DIR}/runtime/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(constants "")
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "(BITS|CACHE|ISA|KEY|LIST|RO|RW)_[A-Z_]+( =)? \\(?[0-9][0-9a-fxUL]*( << [0-9]+)?" found "${text}")
  foreach(definition IN LISTS found)
    string(REGEX REPLACE "^([A-Z_]+)( =)? \\(?([0-9a-fx]+)[UL]*" "\\1 = \\3" definition "${definition}")
    string(APPEND constants "${definition}\n")
  endforeach()
endforeach()
set(output "${PROJECT_BINARY_DIR}/${folder}/orchard_gdb/constants.py")
file(CONFIGURE OUTPUT "${output}" CONTENT "${constants}")
install(FILES "${output}" DESTINATION ${folder}/orchard_gdb)
