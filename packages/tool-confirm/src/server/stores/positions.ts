/** An approval's place in a list. */
export interface InboxEntry {
  /** Sorts as text in the list's order, and serves as the cursor. */
  position: string
  user: string
  id: string
}

const RANK_DIGITS = 16

/** The position of a ranked approval. The id tells apart equal ranks. */
export function positionOf(rank: number, id: string): string {
  return `${String(rank).padStart(RANK_DIGITS, '0')}-${id}`
}

/** The rank and the id in a position. Text that is none has the rank 0. */
export function partsOf(position: string): [rank: number, id: string] {
  return [Number.parseInt(position.slice(0, RANK_DIGITS)) || 0, position.slice(RANK_DIGITS + 1)]
}

/** The index of the first entry of a sorted list that comes after `position`. */
export function indexAfter(list: { position: string }[], position: string): number {
  let [low, high] = [0, list.length]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (list[middle]!.position <= position) low = middle + 1
    else high = middle
  }
  return low
}

/** The first `count` of several roles' entries, each approval once. */
export function firstEntries<Entry extends { position: string }>(
  entries: Entry[],
  count: number,
): Entry[] {
  const unique = new Map(entries.map((entry) => [entry.position, entry]))
  return [...unique.values()].sort((a, b) => (a.position < b.position ? -1 : 1)).slice(0, count)
}

/** One page of entries. They must include each role's first `limit + 1`, to tell if more follow. */
export function pageOf<Entry extends { position: string }>(
  entries: Entry[],
  limit: number,
): { page: Entry[]; next?: string } {
  const first = firstEntries(entries, limit + 1)
  const page = first.slice(0, limit)
  return first.length > limit ? { page, next: page.at(-1)?.position } : { page }
}
