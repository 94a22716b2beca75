// A minimum-cost flow from demands to experts, by successive cheapest paths. A path seats one more
// expert on its first demand; each later demand on it trades one of its experts for another.

interface Vertex {
  /** The cost of the cheapest path that reaches it. */
  distance: number;
}

export interface DemandVertex extends Vertex {
  id: number;
  seated: number;
  links: Link[];
}

export interface ExpertVertex extends Vertex {
  id: number;
  load: number;
  taken: Set<Link>;
}

/** An expert who could judge a demand. */
export interface Link {
  demand: DemandVertex;
  expert: ExpertVertex;
  affinity: number;
  isTaken: boolean;
}

export interface Terms {
  seats: number;
  maxLoad: number;
}

/** For each vertex that a search has met, the link that led to it. Its start has none. */
type Trail = Map<Vertex, Link | undefined>;

/**
 * Takes links until no seat can be filled. First seats are filled before second ones, and so on.
 * A seat costs the expert's load less the link's affinity, and the total is the least possible.
 */
export function fillSeats(
  demands: DemandVertex[],
  experts: ExpertVertex[],
  { seats, maxLoad }: Terms,
): void {
  const costAt = ({ distance, load }: ExpertVertex): number =>
    load < maxLoad ? distance + load : Infinity;
  for (let seat = 0; seat < seats; seat += 1) {
    for (;;) {
      const waiting = demands.filter(({ seated }) => seated === seat);
      measure(waiting, [...demands, ...experts]);
      const least = experts.reduce((cost, expert) => Math.min(cost, costAt(expert)), Infinity);
      if (least === Infinity) break;
      const deadEnds = new Set<Vertex>();
      for (const demand of waiting.filter(({ distance }) => distance === 0))
        seatOne(demand, (expert) => costAt(expert) === least, deadEnds);
    }
  }
}

/** Bellman-Ford, since giving up a link has the opposite cost of taking it. */
function measure(starts: DemandVertex[], vertices: Vertex[]): void {
  for (const vertex of vertices) vertex.distance = Infinity;
  for (const demand of starts) demand.distance = 0;
  let moved = new Set(starts);
  while (moved.size > 0) {
    const reached = new Set<ExpertVertex>();
    for (const { distance, links } of moved) {
      for (const { expert, affinity, isTaken } of links) {
        if (isTaken || distance - affinity >= expert.distance) continue;
        expert.distance = distance - affinity;
        reached.add(expert);
      }
    }
    moved = new Set();
    for (const { distance, taken } of reached) {
      for (const { demand, affinity } of taken) {
        if (distance + affinity >= demand.distance) continue;
        demand.distance = distance + affinity;
        moved.add(demand);
      }
    }
  }
}

/** Searches the cheapest paths for one that ends well, and takes it. A failed search is not redone. */
function seatOne(
  start: DemandVertex,
  endsWell: (expert: ExpertVertex) => boolean,
  deadEnds: Set<Vertex>,
): void {
  if (deadEnds.has(start)) return;
  const trail: Trail = new Map([[start, undefined]]);
  const leadsOn = (link: Link, to: Vertex): boolean =>
    link.demand.distance - link.affinity === link.expert.distance &&
    !trail.has(to) &&
    !deadEnds.has(to);
  const queue = [start];
  for (const { links } of queue) {
    const open = links.filter((link) => !link.isTaken && leadsOn(link, link.expert));
    const last = open.find(({ expert }) => endsWell(expert));
    if (last) return takePath(last, trail);
    for (const link of open) {
      trail.set(link.expert, link);
      for (const given of link.expert.taken) {
        if (!leadsOn(given, given.demand)) continue;
        trail.set(given.demand, given);
        queue.push(given.demand);
      }
    }
  }
  for (const vertex of trail.keys()) deadEnds.add(vertex);
}

function takePath(last: Link, trail: Trail): void {
  let link: Link | undefined = last;
  while (link) {
    const change = link.isTaken ? -1 : 1;
    link.demand.seated += change;
    link.expert.load += change;
    link.isTaken = !link.isTaken;
    if (link.isTaken) link.expert.taken.add(link);
    else link.expert.taken.delete(link);
    link = trail.get(link.isTaken ? link.demand : link.expert);
  }
}
