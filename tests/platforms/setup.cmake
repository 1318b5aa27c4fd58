target_link_libraries(platforms_tests PRIVATE suan_command Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(platforms_tests PRIVATE SUAN_C_LIBRARY="$<TARGET_FILE:suan_c>")
add_dependencies(platforms_tests suan_c)

# It lies beside the shared library, where Windows looks for a DLL.
add_executable(signature ${CMAKE_CURRENT_LIST_DIR}/signature/main.cpp)
set_target_properties(signature PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(signature PRIVATE suan::c)
suan_set_warnings(signature)
suan_link_mingw_runtime(signature)
