# Warnings, sanitizers and other flags for suan's own targets. None of it reaches a project that includes suan.

if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC" OR CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
  message(FATAL_ERROR "suan uses the vector types of g++ and Clang. On Windows, build it with "
                      "MinGW-w64; a program from any compiler can call its suan_c.dll.")
endif()

function(suan_set_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${SUAN_WERROR}>:-Werror>)
  # g++ 12 reports these inside std::string and std::vector, wrongly.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow)
    # Its notes on how other versions pass vectors concern no public function.
    target_compile_options(${target} PRIVATE -Wno-psabi)
    # It takes each file of a unity build for a header.
    target_compile_options(${target} PRIVATE $<$<BOOL:${SUAN_UNITY}>:-Wno-subobject-linkage>)
  endif()
endfunction()

# Doubles order the searches and place the shapes, so every platform must round them alike. A fused
# multiply-add rounds once for two steps, and the x87 keeps extra bits.
function(suan_round_alike target)
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
    target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
  endif()
endfunction()

# So that a program or DLL needs none of MinGW's own DLLs beside it.
function(suan_link_mingw_runtime target)
  target_link_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-static>)
endfunction()

# g++ spends a tenth of its time collecting garbage, unless it may keep 500 MB of it.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(--param=ggc-min-heapsize=500000)
endif()

if(SUAN_SANITIZE)
  add_compile_options(-fsanitize=${SUAN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SUAN_SANITIZE})
endif()

# A fifth of a build goes to reading the same standard headers, so it compiles them once, with any
# further headers named. A compiler cache can't hold the result, so a build with one goes without,
# and thereby proves each file's includes.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
function(suan_precompile_headers target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <functional> <map> <memory>
    <numeric> <optional> <span> <stdexcept> <string> <vector> ${ARGN})
endfunction()

# A test, benchmark or fuzzer: it sees the library's private headers and the helpers in tests/.
function(suan_add_development_program target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_include_directories(${target} SYSTEM PRIVATE ${SUAN_BOOST_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE suan)
  suan_set_warnings(${target})
  suan_round_alike(${target})
  suan_link_mingw_runtime(${target})
endfunction()
