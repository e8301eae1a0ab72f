"""Runs a command with the address of a fresh two-node Ray cluster, on loopback, as its last argument."""

import subprocess
import sys

from oddville.experiments.study.cluster import private_cluster

if __name__ == "__main__":
    with private_cluster():
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        try:
            for _ in range(2):
                cluster.add_node(num_cpus=1, include_dashboard=False, object_store_memory=80_000_000)
            assert cluster.address.startswith("127.0.0.1:")
            sys.exit(subprocess.run([*sys.argv[1:], cluster.address], timeout=1200).returncode)
        finally:
            cluster.shutdown()
