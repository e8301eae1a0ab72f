import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Tie } from "../../net/types";

export interface Point {
  x: number;
  y: number;
}

const STEPS = 200;

/** Places residents in the unit square, the close ones together. The same ties give the same picture. */
export function layOut(names: string[], ties: Tie[]): Map<string, Point> {
  const nodes = names.map((name) => ({ name, x: NaN, y: NaN }));
  type Node = (typeof nodes)[number];
  const links = ties.map(({ a, b, closeness }) => ({ source: a, target: b, closeness }));
  const pull = forceLink<Node, (typeof links)[number]>(links)
    .id((node) => node.name)
    .distance((link) => 110 - 6 * link.closeness)
    .strength((link) => 0.02 + 0.5 * (link.closeness / 10) ** 2);
  forceSimulation(nodes)
    .force("ties", pull)
    .force("spread", forceManyBody().strength(-160))
    .force("room", forceCollide(34))
    .force("across", forceX().strength(0.09))
    .force("down", forceY().strength(0.06))
    .stop()
    .tick(STEPS);
  const scale = (axis: keyof Point) => {
    const low = Math.min(...nodes.map((node) => node[axis]));
    const range = Math.max(...nodes.map((node) => node[axis])) - low;
    return (node: Node) => (range > 0 ? (node[axis] - low) / range : 0.5);
  };
  const [x, y] = [scale("x"), scale("y")];
  return new Map(nodes.map((node) => [node.name, { x: x(node), y: y(node) }]));
}
