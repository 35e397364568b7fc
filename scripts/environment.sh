# Creates and activates the development environments. Sourced by ./dev, which sets $root.
# They live outside the checkout, so that several checkouts share them.

cache=${QUANTSCOPE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quantscope}

fail() {
    echo "dev: $1" >&2
    exit 2
}

# True when the folder $2 was last made from the file $1 as it is now.
is_current() {
    cmp -s "$1" "$2/.made-from"
}

# Makes the conda environment $2 from the file $1.
create_environment() {
    local manager
    manager=$(type -P micromamba mamba conda | head -n 1 || true)
    manager=${manager:-${MAMBA_EXE:-${CONDA_EXE:-}}}
    [[ -n $manager ]] || fail "micromamba, mamba or conda is needed: see https://mamba.readthedocs.io, \"Micromamba Installation\"."
    rm -rf "$2"
    "$manager" env create --yes --quiet --prefix "$2" --file "$1" >&2
    cp "$1" "$2/.made-from"
}

install_toolchain() {
    echo "Installing the toolchain and libraries into $cache/toolchain (once, about 4 GB)..." >&2
    create_environment "$root/environment.yml" "$cache/toolchain"
}

# Unpacks Debian packages into the folder $1, which needs no root.
unpack_debs() {
    local destination=$1 scratch package
    shift
    scratch=$(mktemp -d "$cache/apt.XXXXXX")
    mkdir -p "$scratch/lists/partial" "$scratch/archives/partial"
    local apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    (cd "$scratch" && "${apt[@]}" download "$@" >&2)
    for package in "$scratch"/*.deb; do
        dpkg -x "$package" "$scratch/unpacked"
    done
    mv "$scratch/unpacked/usr" "$destination"
    rm -rf "$scratch"
}

# conda-forge has no QCustomPlot.
install_qcustomplot() {
    type -P apt-get dpkg >/dev/null || fail "QCustomPlot 2.1 for Qt 6 is needed: build it from https://www.qcustomplot.com and set QCUSTOMPLOT_ROOT."
    unpack_debs "$cache/qcustomplot" libqcustomplot-dev libqcustomplot2.1-qt6
}

use_toolchain() {
    [[ ${CONDA_PREFIX:-} != "$cache/toolchain" ]] || return 0
    mkdir -p "$cache"
    is_current "$root/environment.yml" "$cache/toolchain" || install_toolchain
    [[ -n ${QCUSTOMPLOT_ROOT:-} || -d $cache/qcustomplot ]] || install_qcustomplot
    export QCUSTOMPLOT_ROOT=${QCUSTOMPLOT_ROOT:-$cache/qcustomplot}
    export CONDA_PREFIX=$cache/toolchain PATH=$cache/toolchain/bin:$PATH
    export PKG_CONFIG_PATH=$CONDA_PREFIX/lib/pkgconfig:$CONDA_PREFIX/share/pkgconfig
    # Checkouts share no cached objects: a precompiled header holds the paths of the one that made it.
    export CCACHE_DEPEND=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

# Each in a folder of its own, as users would have them beside the product. TensorRT is large, so it is for the
# thorough mode. The tests of these runtimes skip without QUANTSCOPE_RUNTIMES.
use_other_runtimes() {
    [[ $(uname -m) == x86_64 ]] || return 0
    use_judges
    local list name
    for name in onnxruntime openvino ${QUANTSCOPE_THOROUGH:+tensorrt}; do
        list=$root/tests/runtimes/$name.txt
        is_current "$list" "$cache/runtimes/$name" && continue
        rm -rf "$cache/runtimes/$name"
        pip install --quiet --no-deps --only-binary :all: --target "$cache/runtimes/$name" --requirement "$list" >&2
        cp "$list" "$cache/runtimes/$name/.made-from"
    done
    export QUANTSCOPE_RUNTIMES=$cache/runtimes
}

use_judges() {
    use_toolchain
    if ! is_current "$root/tests/requirements.txt" "$cache/judges"; then
        echo "Installing the Python judges and linters into $cache/judges..." >&2
        python -m venv --clear "$cache/judges"
        "$cache/judges/bin/pip" install --quiet --requirement "$root/tests/requirements.txt" >&2
        cp "$root/tests/requirements.txt" "$cache/judges/.made-from"
    fi
    export PATH=$cache/judges/bin:$PATH ORT_DISABLE_TELEMETRY=1
    QUANTSCOPE_ONNX_SUITE=$(echo "$cache"/judges/lib/python3.*/site-packages/onnx/backend/test/data)
    export QUANTSCOPE_ONNX_SUITE
}
