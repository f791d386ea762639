import { memoize } from '../../../memoize.ts';
import { explore, linksTo, opensWithout, type Reach } from './world-paths.ts';
import { areaAt, keyId, type Link, type WalkWorld, type WorldMarker } from './world.ts';

// Chooses the next key or goal to walk to. Keys are never used up, so fetching anything that the unit can return from
// is safe. A search is needed only where there is no way back.

/** Where a unit is, and what it has still to find. */
export interface Quest {
  area: number | undefined;
  goals: readonly WorldMarker[];
  keys: readonly WorldMarker[];
}

export interface Objective {
  /** All in one area. */
  targets: WorldMarker[];
  /** The way to that area. */
  links: Link[];
}

/** How many choices between one-way routes a search may try. */
const MOST_CHOICES = 2000;

const reversedLinks = memoize((world: WalkWorld) => {
  const reversed: WalkWorld['links'] = new Map();
  for (const link of [...world.links.values()].flat()) {
    const into = reversed.get(link.to) ?? [];
    into.push({ ...link, from: link.to, to: link.from });
    reversed.set(link.to, into);
  }
  return reversed;
});

const locksOf = memoize(
  (world: WalkWorld) => new Set([...world.maps.values()].flatMap(({ doors }) => doors.map(({ lock }) => lock))),
);

/** The areas that some order of play can reach from these, with the keys that it finds on the way. */
export function reachWithKeys(world: WalkWorld, from: readonly (number | undefined)[], keys: Quest['keys']): Reach {
  for (let missing = keys; ;) {
    const reach = explore(world.links, from, opensWithout(world, missing));
    const left = missing.filter((key) => !reach.has(areaAt(world, key) ?? -1));
    if (left.length === missing.length) return reach;
    missing = left;
  }
}

/** `lost` is a proof that the goals cannot all be reached any more. `undecided` means that the search was too large. */
export function nextObjective(world: WalkWorld, quest: Quest): Objective | 'lost' | 'undecided' {
  const search = new Search(world);
  const { objectives, isSafe } = objectivesOf(world, quest);
  const objective = objectives.find((each) => isSafe || search.canWin(after(world, quest, each)));
  return objective ?? (search.choices > MOST_CHOICES ? 'undecided' : 'lost');
}

/** The nearest target that the unit can return from, or else all targets. Goals come before keys. */
function objectivesOf(world: WalkWorld, { area, goals, keys }: Quest): { objectives: Objective[]; isSafe: boolean } {
  const isOpen = opensWithout(world, keys);
  const reach = explore(world.links, [area], isOpen);
  const returns = explore(reversedLinks(world), [area], isOpen);
  const wanted = [goals, keys.filter((key) => locksOf(world).has(keyId(key)))].flatMap((markers) => {
    const byArea = new Map<number | undefined, WorldMarker[]>();
    for (const marker of markers) {
      const at = areaAt(world, marker);
      if (!byArea.get(at)?.push(marker)) byArea.set(at, [marker]);
    }
    return [...reach.keys()].filter((at) => byArea.has(at)).map((at) => ({ at, targets: byArea.get(at) ?? [] }));
  });
  const safe = wanted.find(({ at }) => returns.has(at));
  const objectives = (safe ? [safe] : wanted).map(({ at, targets }) => ({ targets, links: linksTo(reach, at) }));
  return { objectives, isSafe: safe !== undefined };
}

function after(world: WalkWorld, { goals, keys }: Quest, { targets }: Objective): Quest {
  const found = new Set(targets);
  const isLeft = (marker: WorldMarker): boolean => !found.has(marker);
  return { area: areaAt(world, targets[0]), goals: goals.filter(isLeft), keys: keys.filter(isLeft) };
}

class Search {
  choices = 0;
  private readonly tried = new Set<string>();

  constructor(private readonly world: WalkWorld) {}

  canWin(start: Quest): boolean {
    const { world } = this;
    const name = [start.area, ...[...start.goals, ...start.keys].map(keyId)].join();
    if (this.tried.has(name)) return false;
    this.tried.add(name);
    const reach = reachWithKeys(world, [start.area], start.keys);
    if (start.goals.some((goal) => !reach.has(areaAt(world, goal) ?? -1))) return false;
    if (++this.choices > MOST_CHOICES) return false;

    let quest = start;
    while (quest.goals.length > 0) {
      const from = quest;
      const { objectives, isSafe } = objectivesOf(world, from);
      if (!isSafe) return objectives.some((objective) => this.canWin(after(world, from, objective)));
      quest = after(world, from, objectives[0]);
    }
    return true;
  }
}
