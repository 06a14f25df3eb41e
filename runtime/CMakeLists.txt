orchard_ship_headers(orchard-headers include include)

foreach(folder support class load dispatch object blocks exception api debug)
  list(APPEND patterns ${folder}/*.c ${folder}/*.m)
endforeach()
file(GLOB portable_sources CONFIGURE_DEPENDS ${patterns})
if(NOT portable_sources OR NOT TARGET OrchardPlugin)
  return()
endif()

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
