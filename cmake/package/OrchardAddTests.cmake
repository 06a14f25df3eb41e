# Run by CTest, for orchard_discover_tests: adds a test for each one that `program` lists.

execute_process(COMMAND "${program}" --list OUTPUT_VARIABLE listing RESULT_VARIABLE failed)
if(failed)
  # It is not built, or has no test. Running it fails, and says which.
  add_test("${target}" "${program}")
  return()
endif()
string(REPLACE "\n" ";" lines "${listing}")
list(FILTER lines INCLUDE REGEX "^[^ /]+/.")
foreach(test IN LISTS lines)
  add_test("${test}" "${program}" --filter "${test}")
  set_tests_properties("${test}" PROPERTIES SKIP_REGULAR_EXPRESSION "Test Case '[^\n]*' skipped")
endforeach()
