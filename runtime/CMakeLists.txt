orchard_ship_headers(orchard-headers include include)

foreach(folder support class load dispatch object blocks exception api debug)
  list(APPEND patterns ${folder}/*.c ${folder}/*.m)
endforeach()
file(GLOB portable_sources CONFIGURE_DEPENDS ${patterns})
if(NOT portable_sources OR NOT TARGET OrchardPlugin)
  return()
endif()

# Readers stop in the stages of these folders. A debugger finds a function's arguments after its
# prologue, so the compiler must not move that away from the start.
file(GLOB stages class/*.c load/*.c dispatch/*.c)
set_source_files_properties(${stages} PROPERTIES COMPILE_OPTIONS "-mllvm;-enable-shrink-wrap=false")

foreach(variant IN LISTS ORCHARD_VARIANTS)
  set(arch arch/${ORCHARD_${variant}_ARCH})
  file(GLOB arch_sources CONFIGURE_DEPENDS ${arch}/*.c ${arch}/*.S)
  orchard_add_library(orchard ${variant} SOURCES ${portable_sources} ${arch_sources} INCLUDES .
    STATIC_MACRO ORCHARD_STATIC)
  # Clang's debug information starts after a function's endbr64, so a breakpoint on the runtime would
  # show no arguments. The shared library keeps the shadow stack, the half of CET that Linux enforces.
  if(ORCHARD_${variant}_ARCH STREQUAL x86_64)
    target_compile_options(orchard-${variant}-objects PRIVATE -fcf-protection=return)
  endif()

  # orchard-clang links this into every image. It is an empty file, so it holds only what the plugin
  # adds to each object: the registration, which objects from stock clang lack.
  set(object ${ORCHARD_${variant}_FOLDER}/orchard-image.o)
  set(flags ${ORCHARD_${variant}_FLAGS})
  list(FILTER flags INCLUDE REGEX "^--target")
  # A linker keeps a control-flow marking only if every object has it.
  list(APPEND flags ${ORCHARD_${ORCHARD_${variant}_ARCH}_ALL_MARKINGS})
  add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/${object}"
    DEPENDS OrchardPlugin OrchardFrontend OrchardPasses
    COMMAND "${ORCHARD_CLANG}" ${flags} ${ORCHARD_OBJC_RUNTIME} -fplugin=$<TARGET_FILE:OrchardPlugin>
      -fPIC -O2 -c -x objective-c /dev/null -o "${PROJECT_BINARY_DIR}/${object}"
    COMMENT "Compiling ${object}" VERBATIM)
  string(REPLACE native core group ${variant})
  orchard_ship_output(orchard-image-${variant} ${object} ${group})
endforeach()

# The same library with no optimization, and with its assertions. A program gets it in place of the
# usual one through LD_LIBRARY_PATH, as the runtime's tests do in the O0 variant. It is not installed.
file(GLOB arch_sources CONFIGURE_DEPENDS arch/${ORCHARD_native_ARCH}/*.[cS])
add_library(orchard-debug SHARED ${portable_sources} ${arch_sources})
orchard_compile_as_library(orchard-debug native)
target_include_directories(orchard-debug PRIVATE .)
target_compile_options(orchard-debug PRIVATE -O0 -g -UNDEBUG)
foreach(property OUTPUT_NAME SOVERSION LINKER_LANGUAGE LINK_OPTIONS LINK_LIBRARIES)
  get_target_property(value orchard-native ${property})
  if(NOT value STREQUAL value-NOTFOUND)
    set_property(TARGET orchard-debug PROPERTY ${property} ${value})
  endif()
endforeach()
set_property(TARGET orchard-debug
  PROPERTY LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/orchard/debug")
add_dependencies(core orchard-debug)
