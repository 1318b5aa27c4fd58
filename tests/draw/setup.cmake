# command_test.cpp reads the files that the real command writes.
if(TARGET suan_cli)
  target_compile_definitions(draw_tests PRIVATE SUAN_COMMAND="$<TARGET_FILE:suan_cli>")
  add_dependencies(draw_tests suan_cli)
endif()
