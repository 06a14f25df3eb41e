find_package(PkgConfig REQUIRED)
pkg_check_modules(INSPECT_LIBRARIES REQUIRED IMPORTED_TARGET libelf libdw jansson)

file(GLOB page_files CONFIGURE_DEPENDS page/*)
set(page_source "${CMAKE_CURRENT_BINARY_DIR}/page.c")
add_custom_command(OUTPUT "${page_source}" DEPENDS ${page_files}
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${page_source}" -P "${CMAKE_CURRENT_SOURCE_DIR}/page/embed.cmake"
  COMMENT "Embedding the inspector's page" VERBATIM)

add_library(inspect-settings INTERFACE)
target_include_directories(inspect-settings INTERFACE
  . "${PROJECT_SOURCE_DIR}/runtime" "${PROJECT_SOURCE_DIR}/runtime/include")
target_compile_definitions(inspect-settings INTERFACE _GNU_SOURCE ORCHARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(inspect-settings INTERFACE PkgConfig::INSPECT_LIBRARIES)

# All that a binary passes through on its way to a report, which is what the fuzzers exercise.
set(binary_sources
  "${PROJECT_SOURCE_DIR}/runtime/support/encoding.c"
  support/arena.c support/failure.c support/system.c support/text.c
  model/catalog.c model/encoding.c model/lookup.c model/model.c model/run.c model/selection.c
  read/binary.c read/lists.c read/memory.c read/metadata.c
  report/binary.c report/conflicts.c report/json.c report/json_run.c report/terminal.c)

add_executable(orchard-inspect main.c options.c ${binary_sources} "${page_source}" support/json.c
  read/flags.c read/messages.c read/objects.c read/replay.c read/source.c read/symbols.c
  read/timeline.c read/trace.c
  report/html.c report/properties.c report/source.c report/timeline.c)
target_link_libraries(orchard-inspect PRIVATE inspect-settings)
orchard_ship_target(orchard-inspect bin)

# The fuzzers are for the tests and are not shipped.
set(sanitizers address,undefined -fno-sanitize-recover=undefined)
add_library(inspect-fuzzed OBJECT EXCLUDE_FROM_ALL ${binary_sources})
target_link_libraries(inspect-fuzzed PUBLIC inspect-settings)
target_compile_definitions(inspect-fuzzed PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
target_compile_options(inspect-fuzzed PUBLIC -O1 -fsanitize=fuzzer-no-link,${sanitizers})
add_custom_target(inspect-fuzzers)
foreach(target binary encoding)
  add_executable(fuzz-${target} EXCLUDE_FROM_ALL fuzz/${target}.c)
  target_link_libraries(fuzz-${target} PRIVATE inspect-fuzzed)
  target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer,${sanitizers})
  add_dependencies(inspect-fuzzers fuzz-${target})
endforeach()
