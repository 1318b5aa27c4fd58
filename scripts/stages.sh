# shellcheck shell=bash
# For a script that is a list of stages: it defines a function stage_NAME for each name in
# `stages`, then calls `run_stages "$@"`. Sourcing this moves to the root of the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
root=$PWD
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs CTEST_PARALLEL_LEVEL=$jobs CTEST_OUTPUT_ON_FAILURE=1
stages=()

# Configures build/release with Ninja, unless it was made with another generator.
configure_release() {
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B build/release --log-level=WARNING "$@"
}

# Runs the named stages, or all. A failure does not stop the later ones, but fails the script.
run_stages() {
  local stage start status outcome report=() failed=0
  for stage in "$@"; do
    if [[ " ${stages[*]} " != *" $stage "* ]]; then
      echo "usage: $0 [STAGE...], where the stages are: ${stages[*]}" >&2
      return 2
    fi
  done
  (($#)) || set -- "${stages[@]}"
  for stage in "$@"; do
    echo "==> $0 $stage"
    start=$SECONDS
    # Inside an `if` or before `||`, bash would ignore the stage's own `set -e`.
    set +e
    (
      set -e
      "stage_$stage"
    )
    status=$?
    set -e
    outcome=ok
    if ((status)); then outcome=FAILED failed=1; fi
    report+=("$(printf '%-10s %-6s %4d s' "$stage" "$outcome" $((SECONDS - start)))")
    echo "<== $0 ${report[-1]}"
  done
  printf '%s\n' "" "$0 took $SECONDS s:" "${report[@]}"
  return "$failed"
}
