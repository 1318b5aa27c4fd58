# What CI takes from conda-forge. The compilers are Debian's, so that every build shares one cache.
channels: [conda-forge]
dependencies:
  - python=3.11
  - pip
  - python-build
  - pybind11
  - scikit-build-core
  - pytest
  - ruff=0.16
  - mypy
  - actionlint
  - numpy
  - pyarrow
  - dask-core
  - distributed
  - datasets
  - gymnasium
  - pillow
