add_library(orchard-wrapper OBJECT archives.c arguments.c command.c elf_inputs.c frameworks.c
  inputs.c link.c linker_options.c rewrite.c scripts.c support.c)
target_link_libraries(orchard-wrapper PUBLIC elf)
target_compile_definitions(orchard-wrapper PUBLIC _GNU_SOURCE
  OBJC_RUNTIME="${ORCHARD_OBJC_RUNTIME}" HOST_ARCH="${CMAKE_SYSTEM_PROCESSOR}"
  STATIC_DEPENDENCIES="${ORCHARD_STATIC_DEPENDENCIES}"
  LIBC_READS_RELR=$<BOOL:${ORCHARD_LIBC_READS_RELR}>
  BFD_WRITES_RELR=$<BOOL:${ORCHARD_BFD_WRITES_RELR}>)

foreach(driver clang clang++)
  add_executable(orchard-${driver} main.c)
  target_compile_definitions(orchard-${driver} PRIVATE CLANG="${ORCHARD_LLVM_BIN}/${driver}")
  target_link_libraries(orchard-${driver} PRIVATE orchard-wrapper)
  orchard_ship_target(orchard-${driver} bin)
endforeach()
