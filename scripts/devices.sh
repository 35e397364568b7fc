# The runners for other machines, and the tools that test them. Sourced by ./dev, after environment.sh.

# Unpacks one of the makers' wheels, for the ONNX Runtime library in it.
unpack_runtime() {
    local folder=$1
    shift
    "$cache/judges/bin/pip" install --quiet --no-deps --only-binary :all: --target "$cache/devices/runtimes/$folder" "$@" >&2
}

use_cross_compiler() {
    use_toolchain
    if ! is_current "$root/scripts/devices.yml" "$cache/devices"; then
        echo "Installing the cross compiler, qemu and sshd into $cache/devices (once, about 1 GB)..." >&2
        create_environment "$root/scripts/devices.yml" "$cache/devices"
    fi
}

# Leaves quantscope-runner-linux-aarch64 in build/bin and, with an NDK, quantscope-runner-android-aarch64.
build_runners() {
    use_cross_compiler
    (
        cd "$root/app/runner"
        cmake --preset linux-aarch64 -G Ninja --log-level=WARNING \
            "-DCMAKE_CXX_COMPILER=$cache/devices/bin/aarch64-conda-linux-gnu-g++"
        cmake --build --preset linux-aarch64
        if [[ -n ${ANDROID_NDK_HOME:-} ]]; then
            cmake --preset android-aarch64 -G Ninja --log-level=WARNING
            cmake --build --preset android-aarch64
        fi
    )
}

# The tests of devices skip without QUANTSCOPE_DEVICE_TOOLS.
use_device_tools() {
    [[ $(uname -m) == x86_64 ]] || return 0
    use_judges
    build_runners
    if ! is_current "$root/scripts/devices.sh" "$cache/devices/runtimes"; then
        rm -rf "$cache/devices/runtimes" "$cache/devices/adb"
        if type -P apt-get >/dev/null; then
            unpack_debs "$cache/devices/adb" adb android-lib{base,boringssl,cutils,log} libusb-1.0-0
        fi
        unpack_runtime aarch64 --platform manylinux_2_28_aarch64 onnxruntime==1.24.2
        unpack_runtime old onnxruntime==1.20.1
        unpack_runtime openvino onnxruntime-openvino==1.24.1
        cp "$root/scripts/devices.sh" "$cache/devices/runtimes/.made-from"
    fi
    export QUANTSCOPE_DEVICE_TOOLS=$cache/devices
}
