#!/usr/bin/env bash
# Run a command where /sys and /proc/cpuinfo show a Jetson Orin with 8 of its 12 cores online. It needs no root.
#
#     tools/mock_orin.sh COMMAND...
set -euo pipefail
[ -n "${IN_MOCK_ORIN:-}" ] || IN_MOCK_ORIN=1 exec unshare --map-root-user --mount "$0" "$@"

cpus=/sys/devices/system/cpu
mount -t tmpfs mock $cpus
cd $cpus
echo 0-11 | tee possible > present
echo 0-7 > online
echo 8-11 > offline
echo 255 > kernel_max
for core in {0..11}; do
    mkdir -p cpu$core/cpufreq  # A core that is offline keeps these, and loses its topology.
    echo 2201600 > cpu$core/cpufreq/cpuinfo_max_freq
    echo 115200 > cpu$core/cpufreq/cpuinfo_min_freq
    ((core < 8)) || continue
    mkdir cpu$core/topology
    echo $((core / 4)) > cpu$core/topology/physical_package_id
    echo $((core / 4 * 4))-$((core / 4 * 4 + 3)) | tee cpu$core/topology/core_siblings_list > cpu$core/topology/cluster_cpus_list
    printf '%s\t: %s\n' processor $core Features "fp asimd aes pmull sha1 sha2 crc32 atomics fphp asimdhp asimdrdm asimddp" \
        "CPU implementer" 0x41 "CPU architecture" 8 "CPU variant" 0x0 "CPU part" 0xd42 "CPU revision" 1 >> cpuinfo
    echo >> cpuinfo
done
mount --bind cpuinfo /proc/cpuinfo
cd - > /dev/null
exec "$@"
