# shellcheck shell=bash
# install_packages PACKAGE...: installs the Debian packages that are missing. Without apt it cannot
# tell which are, so it lists them all and lets the build find out.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. Orchard needs its equivalents of these Debian packages: $*" >&2
    return
  fi

  local installed package missing=() sudo=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  # One unreachable source fails the update, though the others may have all that is needed.
  "${sudo[@]}" apt-get update -qq || true
  if ! "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null; then
    echo "Could not install these packages, which Orchard needs: ${missing[*]}" >&2
    return 1
  fi
}

# unpack_foreign_packages ARCHITECTURE FOLDER PACKAGE...: unpacks another architecture's packages,
# with package lists of their own. Installing them through multiarch could upgrade this system's libc.
unpack_foreign_packages() (
  architecture=$1 folder=$2 state=$(mktemp -d)
  shift 2
  trap 'rm -rf "$state"' EXIT
  cd "$state" && mkdir partial
  apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "APT::Sandbox::User=$(id -un)" -o "Dir::State::lists=$state" -o Dir::State::status=/dev/null
    -o "Dir::Cache=$state")
  "${apt[@]}" update || true
  if ! "${apt[@]}" download "$@"; then
    echo "Could not download these $architecture packages, which belong unpacked in $folder: $*" >&2
    exit 1
  fi
  for package in ./*.deb; do dpkg-deb --extract "$package" "$folder"; done
  # Some libraries are in /lib, with absolute links from /usr/lib. Gather them where the links are.
  cp -a "$folder/lib/." "$folder/usr/lib" && rm -r "${folder:?}/lib"
  find "$folder/usr/lib" -lname '/*' | while read -r link; do
    ln -sf "$(basename "$(readlink "$link")")" "$link"
  done
  # A linker script that stands for a library names it by an absolute path too.
  grep -lIs GROUP "$folder"/usr/lib/*/lib*.so | xargs -rd '\n' sed -i -E 's|/usr/lib/[^/]+/||'
)
