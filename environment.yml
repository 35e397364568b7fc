# Everything that builds, tests and lints QuantScope. ./dev creates it.
name: quantscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - cxx-compiler
  - gxx=15
  - cmake
  - ninja
  - pkg-config
  - mold
  - ccache
  # Libraries
  - qt6-main=6.12
  - libonnx=1.22
  - libprotobuf=7.35
  - onnxruntime-cpp=1.24.2=*cpu*
  - graphviz=14
  - nlohmann_json=3
  - libzip=1
  - zlib=1
  - libhwy=1
  - tbb-devel
  - eigen=5
  - mimalloc=3
  - libsndfile=1
  - soxr
  # Tests and linters
  - gtest=1.17
  - gmock=1.17
  - benchmark=1
  - clang-tools=22
  - clangxx=22
  - python=3.11
