# Stands in for a board: the cross compiler for the runner, and what its tests run it through. ./dev creates it.
name: quantscope-devices
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_impl_linux-aarch64=15
  # The oldest C library that ONNX Runtime's own builds take.
  - sysroot_linux-aarch64=2.28
  - qemu-execve-aarch64
  - openssh
  - nss_wrapper
