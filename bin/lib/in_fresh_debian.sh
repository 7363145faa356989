#!/usr/bin/env bash
# in_fresh_debian.sh CHECKOUT, as root: in one new Debian 12 root, clones the checkout's last commit and runs the
# README's two commands. In another, which never had LLVM, it ports an example with each package.
set -euo pipefail
# The mounts go with this script.
[ -n "${HIPSHIFT_UNSHARED:-}" ] || HIPSHIFT_UNSHARED=1 exec unshare --mount --propagation private "$0" "$@"

scratch=$(mktemp -d)
trap 'umount --lazy "$scratch"/*/{proc,dev} || true; rm -rf --one-file-system "$scratch"' EXIT
# shellcheck source=bin/lib/setup.sh
source "$(dirname "$0")/setup.sh"
debootstrap --include=git,ca-certificates bookworm "$scratch/builder" "$(debian_mirror)" >/dev/null
# How this machine reaches its mirrors.
apt-config dump | grep -E '^Acquire::(Check-|https?::Proxy)' >"$scratch/builder/etc/apt/apt.conf.d/99host" || true
cp -aL --parents /etc/hosts /usr/local/share/ca-certificates /etc/ssl/certs/ca-certificates.crt "$scratch/builder"
cp -a "$scratch/builder" "$scratch/user"
for name in builder user; do
  mount -t proc proc "$scratch/$name/proc"
  mount --rbind /dev "$scratch/$name/dev"
done
inside() {
  chroot "$scratch/$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
    bash -ex -c "$2"
}

git clone --quiet --bare "$1" "$scratch/builder/srv/hipshift.git"
inside builder 'git clone --quiet file:///srv/hipshift.git /root/hipshift; cd /root/hipshift
  bin/run examples/saxpy.cu --print-stats; grep hipMalloc examples/saxpy.cu.hip; bin/package --native'
cp "$scratch"/builder/root/hipshift/build/packages/hipshift*.{deb,tar.gz} "$scratch/user/root"
# shellcheck disable=SC2016 # The shell inside expands it.
inside user 'cd /root; apt-get -qq update; apt-get -qq install --no-install-recommends ./hipshift_*.deb >/dev/null
  cp /usr/share/doc/hipshift/examples/saxpy.cu .; hipshift saxpy.cu --fail-on warning; dpkg --remove hipshift
  tar xzf hipshift-*.tar.gz; hipshift-*/bin/hipshift saxpy.cu -o - --fail-on warning | cmp - saxpy.cu.hip
  test -z "$(dpkg-query --show | grep -E "llvm|clang")"'
inside builder 'cd /root/hipshift; bin/test'
