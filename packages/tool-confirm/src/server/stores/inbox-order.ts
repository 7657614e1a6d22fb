import type { StoredApproval } from './contract.ts'

/** An approval's place in the inbox of one role. */
export interface InboxEntry {
  /** Sorts oldest first as text, and serves as the cursor. */
  position: string
  user: string
  id: string
}

/** The inbox of whoever holds the roles that a key of `tools` names today. */
export function inboxOfKey(key: string): string {
  return `tools[${key}]`
}

/** The inboxes that list an approval. Its key's finds it after a deploy has changed the roles. */
export function inboxesOf({ approvers = [], approversKey }: StoredApproval): string[] {
  return [...new Set(approversKey ? [...approvers, inboxOfKey(approversKey)] : approvers)]
}

const RANKS_PER_MS = 1000
const RANK_DIGITS = 16

let lastCreatedAt = 0
let sameMs = 0

/** A number that grows with `createdAt`, and with arrival among calls of the same millisecond. */
export function nextRank({ createdAt }: StoredApproval): number {
  sameMs = createdAt === lastCreatedAt ? Math.min(sameMs + 1, RANKS_PER_MS - 1) : 0
  lastCreatedAt = createdAt
  return Math.floor(createdAt) * RANKS_PER_MS + sameMs
}

/** The position of a ranked approval. The id tells apart equal ranks from different processes. */
export function positionOf(rank: number, id: string): string {
  return `${String(rank).padStart(RANK_DIGITS, '0')}-${id}`
}

/** The rank and the id in a position. Text that is none has the rank 0. */
export function partsOf(position: string): [rank: number, id: string] {
  return [Number.parseInt(position.slice(0, RANK_DIGITS)) || 0, position.slice(RANK_DIGITS + 1)]
}

/** When the approval at a position was made. */
export function createdAtIn(position: string): number {
  return Math.floor(partsOf(position)[0] / RANKS_PER_MS)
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
