# The runtime and the frameworks are built once for each variant, and orchard-clang picks the one that
# suits its command line. A variant has a folder, an architecture, flags and a target of its name.

set(ORCHARD_VARIANTS native)
set(ORCHARD_native_FOLDER lib)
set(ORCHARD_native_ARCH ${CMAKE_SYSTEM_PROCESSOR})
add_custom_target(native ALL)
add_dependencies(native core)

macro(orchard_add_variant variant arch)
  list(APPEND ORCHARD_VARIANTS ${variant})
  set(ORCHARD_${variant}_FOLDER lib/orchard/${variant})
  set(ORCHARD_${variant}_ARCH ${arch})
  set(ORCHARD_${variant}_FLAGS ${ARGN})
  add_custom_target(${variant} ALL)
  add_dependencies(${variant} core)
endmacro()

if(ORCHARD_SANITIZERS)
  # An IMP is called through a cast by design, which is all that -fsanitize=function would report.
  orchard_add_variant(asan ${CMAKE_SYSTEM_PROCESSOR} -fsanitize=address,undefined
    -fno-sanitize=function -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
  orchard_add_variant(tsan ${CMAKE_SYSTEM_PROCESSOR} -fsanitize=thread)
endif()
if(ORCHARD_CROSS_AARCH64)
  orchard_add_variant(aarch64 aarch64 --target=aarch64-linux-gnu)
  # Debian has no cross packages of what the frameworks need, so utils/setup unpacks the arm64 ones.
  set(usr "${PROJECT_BINARY_DIR}/arm64-packages/usr")
  set(ORCHARD_aarch64_INCLUDES "${usr}/include" "${usr}/include/aarch64-linux-gnu")
  file(GLOB libraries "${usr}/lib/aarch64-linux-gnu/lib*")
  file(COPY ${libraries} DESTINATION "${PROJECT_BINARY_DIR}/${ORCHARD_aarch64_FOLDER}")
  install(FILES ${libraries} DESTINATION ${ORCHARD_aarch64_FOLDER})
endif()

# Packed relative relocations shorten start-up. They need glibc 2.36.
include(CheckLinkerFlag)
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc)
string(REGEX MATCH "[0-9.]+" glibc "${glibc}")
if(glibc VERSION_GREATER_EQUAL 2.36)
  set(ORCHARD_LIBC_READS_RELR TRUE)
  check_linker_flag(C "-fuse-ld=bfd;-Wl,--fatal-warnings,-z,pack-relative-relocs"
    ORCHARD_BFD_WRITES_RELR)
endif()

# A program can have the processor check its indirect branches only if all of its code is marked as
# ready for that. The libraries do not sign their return addresses, which AArch64 does not require.
set(ORCHARD_x86_64_MARKINGS -fcf-protection=full)
set(ORCHARD_x86_64_ALL_MARKINGS -fcf-protection=full)
set(ORCHARD_aarch64_MARKINGS -mbranch-protection=bti)
set(ORCHARD_aarch64_ALL_MARKINGS -mbranch-protection=standard)

set(ORCHARD_OBJC_RUNTIME -fobjc-runtime=macosx-10.15)
set(ORCHARD_PLUGIN_FILES lib/OrchardPlugin.so lib/orchard/OrchardFrontend.so
  lib/orchard/OrchardPasses.so)
list(TRANSFORM ORCHARD_PLUGIN_FILES PREPEND "${PROJECT_BINARY_DIR}/")

# Compiles TARGET, whose sources are set already, as a part of one of Orchard's libraries.
function(orchard_compile_as_library target variant)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/runtime/include")
  target_include_directories(${target} SYSTEM PRIVATE ${ORCHARD_${variant}_INCLUDES})
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
  set(c_flags -fvisibility=hidden -fexceptions -fblocks -ftls-model=initial-exec -fno-plt
    -fno-strict-aliasing -fsigned-char)
  set(objc_flags ${ORCHARD_OBJC_RUNTIME} "-fplugin=${PROJECT_BINARY_DIR}/lib/OrchardPlugin.so"
    -fplugin-arg-orchard-system-library)
  # Debian 12's valgrind gives up on a program that loads clang's DWARF 5.
  target_compile_options(${target} PRIVATE ${ORCHARD_${variant}_FLAGS} -fdebug-default-version=4
    ${ORCHARD_${ORCHARD_${variant}_ARCH}_MARKINGS}
    "$<$<COMPILE_LANGUAGE:C,OBJC>:${c_flags}>" "$<$<COMPILE_LANGUAGE:OBJC>:${objc_flags}>")

  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.m$")
  if(sources)
    set_source_files_properties(${sources} PROPERTIES OBJECT_DEPENDS "${ORCHARD_PLUGIN_FILES}")
    add_dependencies(${target} OrchardPlugin OrchardFrontend OrchardPasses)
  endif()
endfunction()

# Sets RESULT to an object file with the parts of ICU that the object library OBJECTS calls.
function(orchard_seal_icu result variant objects)
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${objects}-icu.o")
  set(script "${PROJECT_SOURCE_DIR}/cmake/seal-icu.sh")
  add_custom_command(OUTPUT "${object}" DEPENDS "${script}" ${objects} "$<TARGET_OBJECTS:${objects}>"
    COMMAND "${script}" "${ORCHARD_LLVM_BIN}" ${ORCHARD_${variant}_ARCH}-linux-gnu
      "${PROJECT_BINARY_DIR}/${ORCHARD_${variant}_FOLDER}" "${object}" "$<TARGET_OBJECTS:${objects}>"
    COMMENT "Sealing ICU for ${objects}" COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${objects}-icu DEPENDS "${object}")
  set(${result} "${object}" PARENT_SCOPE)
endfunction()

# Makes libNAME.a from the object library OBJECTS and any further object files: see prelink.sh.
function(orchard_add_archive name variant objects)
  set(archive ${ORCHARD_${variant}_FOLDER}/lib${name}.a)
  set(script "${PROJECT_SOURCE_DIR}/cmake/prelink.sh")
  add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/${archive}"
    DEPENDS "${script}" ${objects} "$<TARGET_OBJECTS:${objects}>" ${ARGN}
    COMMAND "${script}" "${ORCHARD_LLVM_BIN}" "${PROJECT_BINARY_DIR}/${archive}"
      "$<TARGET_OBJECTS:${objects}>" ${ARGN}
    COMMENT "Archiving ${archive}" COMMAND_EXPAND_LISTS VERBATIM)
  orchard_ship_output(${name}-${variant}-static ${archive} ${variant})
endfunction()

# orchard_add_library(NAME VARIANT SOURCES file... [INCLUDES folder...] [STATIC_MACRO name]
#                     [ICU] [LINK library-or-flag...])
# Makes libNAME.so, as the target NAME-VARIANT, and libNAME.a. The sanitizers cannot link
# statically, so their variants have no archive. LINK is for the shared library. The two share their
# objects, unless the archive's are to be compiled with STATIC_MACRO defined. With ICU, both hold
# the parts of that library which they call.
function(orchard_add_library name variant)
  cmake_parse_arguments(PARSE_ARGV 2 arg ICU STATIC_MACRO "SOURCES;INCLUDES;LINK")
  set(folder ${ORCHARD_${variant}_FOLDER})
  set(shared ${name}-${variant})
  set(objects ${shared}-objects)
  add_library(${objects} OBJECT ${arg_SOURCES})
  add_library(${shared} SHARED $<TARGET_OBJECTS:${objects}>)
  if(arg_ICU)
    orchard_seal_icu(sealed ${variant} ${objects})
    target_sources(${shared} PRIVATE "${sealed}")
    add_dependencies(${shared} ${objects}-icu)
    list(APPEND arg_LINK -l:libicudata.a)
  endif()
  set_target_properties(${shared} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${PROJECT_VERSION_MAJOR}
    LINKER_LANGUAGE C)
  if("orchard-${variant}" IN_LIST arg_LINK)
    set_target_properties(${shared} PROPERTIES INSTALL_RPATH "$ORIGIN")
  endif()
  target_link_libraries(${shared} PRIVATE ${arg_LINK})
  # Calls inside the library bind directly. Data stays preemptible, for copy relocations, and so
  # does the blocks runtime, which a program may bring itself. Programs compare IMPs with
  # _objc_msgForward, whose address is a PLT entry of theirs if they are not position independent.
  # The runtime compares their constructors with orchard_image_marker in the same way.
  target_link_options(${shared} PRIVATE ${ORCHARD_${variant}_FLAGS} -fuse-ld=lld
    "-L${PROJECT_BINARY_DIR}/${folder}" LINKER:--as-needed,--exclude-libs,ALL,-z,nodelete,-z,now
    "LINKER:-Bsymbolic-functions,--export-dynamic-symbol=_Block_*"
    "LINKER:--export-dynamic-symbol=_objc_msgForward*,--export-dynamic-symbol=orchard_image_marker")
  if(ORCHARD_LIBC_READS_RELR)
    target_link_options(${shared} PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
  if(variant STREQUAL aarch64)
    # Unlike a RUNPATH, an RPATH also finds what the unpacked libraries need in their turn.
    target_link_options(${shared} PRIVATE LINKER:--disable-new-dtags)
  endif()
  string(REPLACE native core group ${variant})
  orchard_ship_target(${shared} ${folder} ${group})

  if(NOT variant MATCHES "san$")
    if(arg_STATIC_MACRO)
      add_library(${shared}-static-objects OBJECT ${arg_SOURCES})
      target_compile_definitions(${shared}-static-objects PRIVATE ${arg_STATIC_MACRO})
      list(APPEND objects ${shared}-static-objects)
    endif()
    list(GET objects -1 archived)
    orchard_add_archive(${name} ${variant} ${archived} ${sealed})
    if(arg_ICU)
      add_dependencies(${name}-${variant}-static ${shared}-objects-icu)
    endif()
  endif()

  foreach(target IN LISTS objects)
    target_include_directories(${target} PRIVATE ${arg_INCLUDES})
    orchard_compile_as_library(${target} ${variant})
  endforeach()
endfunction()
