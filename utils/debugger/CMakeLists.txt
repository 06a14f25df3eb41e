# share/orchard has the Python package, and a script that loads it for each debugger.

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" orchard_debugger/*.py)
orchard_ship_files(orchard-debugger share/orchard . gdb/orchard.py lldb/load_orchard.py ${modules})

foreach(debugger gdb lldb)
  configure_file(orchard-${debugger}.sh.in "${PROJECT_BINARY_DIR}/bin/orchard-${debugger}" @ONLY)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/bin/orchard-${debugger}" DESTINATION bin)
endforeach()

# gdb runs LIBRARY-gdb.py when it loads LIBRARY. Each variant of the runtime gets a link of that name
# to share/orchard/gdb/orchard.py.
set(folder share/orchard/gdb)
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
set(headers include/orchard/abi.h blocks/block.h class/cache.h class/class.h)
list(TRANSFORM headers PREPEND "${PROJECT_SOURCE_DIR}/runtime/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(constants "")
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "(BITS|BLOCK|CACHE|ISA|KEY|LIST|RO|RW)_[A-Z_]+( =)? \\(?[0-9][0-9a-fxUL]*( << [0-9]+)?" found "${text}")
  foreach(definition IN LISTS found)
    string(REGEX REPLACE "^([A-Z_]+)( =)? \\(?([0-9a-fx]+)[UL]*" "\\1 = \\3" definition "${definition}")
    string(APPEND constants "${definition}\n")
  endforeach()
endforeach()
# The runtime's code is told from the program's by the folder of its source.
file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/runtime/*.[chS]")
list(TRANSFORM sources REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES sources)
list(JOIN sources " " sources)
string(APPEND constants "RUNTIME_FOLDERS = '${sources}'.split()\n")
set(output "${PROJECT_BINARY_DIR}/share/orchard/orchard_debugger/constants.py")
file(CONFIGURE OUTPUT "${output}" CONTENT "${constants}")
install(FILES "${output}" DESTINATION share/orchard/orchard_debugger)
