suan_add_sources(core
  budget.cpp
  common.cpp
  number.cpp
  parallel.cpp
  parallel_runner.cpp
  score.cpp
  stack.cpp)
