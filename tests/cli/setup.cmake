if(NOT TARGET suan_cli)
  message(FATAL_ERROR "The tests need SUAN_BUILD_CLI")
endif()
add_dependencies(cli_tests suan_cli)
target_link_libraries(cli_tests PRIVATE suan_command)
string(COMPARE NOTEQUAL "${SUAN_SANITIZE}" "" is_sanitized)
target_compile_definitions(cli_tests PRIVATE
  SUAN_COMMAND="$<TARGET_FILE:suan_cli>" SUAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SUAN_IS_SANITIZED=${is_sanitized})
