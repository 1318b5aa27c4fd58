# The library as WebAssembly. scripts/build-npm configures this with emcmake.
cmake_minimum_required(VERSION 3.22)
project(suan_web LANGUAGES CXX)

# Boost is reached through a link, since the host's other headers would hide emscripten's own.
find_path(SUAN_HOST_BOOST_DIR boost/unordered/unordered_flat_map.hpp
  PATHS /usr/include /usr/local/include /opt/homebrew/include $ENV{CONDA_PREFIX}/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(SUAN_BOOST_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include CACHE PATH "Holds a link to Boost")
file(MAKE_DIRECTORY ${SUAN_BOOST_INCLUDE_DIR})
file(CREATE_LINK ${SUAN_HOST_BOOST_DIR}/boost ${SUAN_BOOST_INCLUDE_DIR}/boost SYMBOLIC)

add_compile_options(-O2 -DNDEBUG -fexceptions)
add_subdirectory(.. suan)
add_subdirectory(engine verbs)

# From -O2, linking runs Binaryen, and conda-forge pairs Emscripten 4.0.9 with one too old for it.
include(CheckLinkerFlag)
check_linker_flag(CXX "-O2;-fexceptions" SUAN_BINARYEN_WORKS)
if(SUAN_BINARYEN_WORKS)
  set(link_level -O2)
else()
  set(link_level -O1)
  message(WARNING "Emscripten can't link with -O2 here, so the engine will be larger.")
endif()

add_executable(engine)
target_link_libraries(engine PRIVATE suan_web suan)
set(prelude ${PROJECT_SOURCE_DIR}/engine/prelude.js)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${prelude})
# Emscripten 3.1.6 and 4 both take these. The loader is handed the binary, so the one for the web
# needs nothing that Node or a worker lacks.
target_link_options(engine PRIVATE ${link_level} -fexceptions --no-entry --pre-js=${prelude}
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary,printErr
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_suan_web_call,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString)
# A stack that lies first overflows out of the memory, which traps, and not into the data.
target_link_options(engine PRIVATE -sTOTAL_STACK=1MB -Wl,--stack-first)
