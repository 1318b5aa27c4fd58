# All that is needed to build, test and lint suan without Debian:
#   conda env create -f environment.yml && conda activate suan
#   pip install --no-build-isolation .
name: suan
channels: [conda-forge]
dependencies:
  - python>=3.10
  - pip
  # Building
  - cxx-compiler
  - cmake>=3.22
  - ninja
  - libboost-headers>=1.81
  - pybind11>=2.10
  - scikit-build-core>=0.11
  # PNG and PDF from the command
  - pkg-config
  - cairo
  - pango
  # Parquet files and clusters
  - pyarrow
  - dask-core
  - distributed
  # Tests and lint of the Python package
  - pytest
  - numpy
  - datasets
  - gymnasium
  - pillow
  - ruff=0.16
  - mypy
  # Lint of the release workflow
  - actionlint
