# command_test.cpp reads the files that the real command writes.
if(TARGET suan_cli AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  target_compile_definitions(draw_tests PRIVATE SUAN_COMMAND="$<TARGET_FILE:suan_cli>")
  add_dependencies(draw_tests suan_cli)
endif()
set_tests_properties(draw PROPERTIES
  ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_LIST_DIR}/leaks.supp:print_suppressions=0)
