# A toolchain may add its own library folder, which means nothing on a device.
file(RPATH_REMOVE FILE "${PROGRAM}")
