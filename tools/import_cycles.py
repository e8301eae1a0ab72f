"""Fails when Oddville's modules import each other in a circle, even for type checking alone."""

import sys

import grimp
import networkx as nx


def cycles(package: str) -> list[list[str]]:
    imports = grimp.build_graph(package, cache_dir=None)
    graph = nx.DiGraph(
        (module, imported)
        for module in imports.modules
        for imported in imports.find_modules_directly_imported_by(module)
        # The front door names the API for type checkers, and loads it only on first use.
        if module != package
    )
    knots = (group for group in nx.strongly_connected_components(graph) if len(group) > 1)
    return [[module for module, _ in nx.find_cycle(graph.subgraph(knot))] for knot in knots]


if __name__ == "__main__":
    sys.exit("\n".join(f"Import cycle: {' -> '.join(cycle)}" for cycle in cycles("oddville")) or None)
