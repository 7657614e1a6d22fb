import type { AuditPage } from '../../../protocol/wire.ts'
import { decode, FORMAT, storageKey } from '../codec.ts'
import type { PendingFilter, RuleSet, StoredApproval } from '../contract.ts'
import { decodeRule } from '../decode-rule.ts'
import { BUILD_PENDING_INDEX, READ_PENDING_INDEX, READ_TOOL_RULES } from './index-scripts.ts'
import { idInMember, indexMembers, indexPrefixes, type UserKeys } from './keys.ts'
import type { RunScript } from './script.ts'
import { READ_AUDIT, READ_FIELD, READ_HASHES, READ_MEMBERS, READ_PENDING } from './scripts.ts'

/** Pairs up a flat list of fields and values. */
export function toMap(flat: string[]): Map<string, string> {
  const map = new Map<string, string>()
  for (let index = 0; index < flat.length; index += 2) map.set(flat[index]!, flat[index + 1]!)
  return map
}

/** What can be read of one user's data. */
export class UserReads {
  readonly #run: RunScript
  readonly #names: UserKeys

  constructor(run: RunScript, names: UserKeys) {
    this.#run = run
    this.#names = names
  }

  async approval(id: string): Promise<StoredApproval | undefined> {
    const [data] = await this.#run<string[]>(READ_FIELD, [this.#names.approval(id)], ['data'])
    return data ? decode('approval', id, data) : undefined
  }

  async pending(dueBy: number | undefined, filter: PendingFilter): Promise<StoredApproval[]> {
    const prefixes = indexPrefixes(filter)
    if (!prefixes) return this.#stillPending(await this.#pendingIds(dueBy))
    const keys = [this.#names.pending, this.#names.pendingIndex]
    const members = await this.#run<string[][] | null>(READ_PENDING_INDEX, keys, prefixes)
    const ids = members && [...new Set(members.flat().map(idInMember))]
    const records = await (ids ? this.#stillPending(ids) : this.#reindex())
    const fits = (member: string): boolean => prefixes.some((prefix) => member.startsWith(prefix))
    return records.filter(
      (record) =>
        (record.expiresAt ?? Infinity) <= (dueBy ?? Infinity) && indexMembers(record).some(fits),
    )
  }

  async rules({ session, toolName, tags }: PendingFilter, retentionMs: number): Promise<RuleSet> {
    const names = this.#names
    const sessionKeys =
      session === undefined
        ? await this.#run<string[]>(READ_MEMBERS, [names.sessions], ['+inf'])
        : [storageKey(session)]
    const places = [undefined, ...sessionKeys]
    let flat: string[]
    if (toolName === undefined) {
      const keys = places.map((place) => names.rules(place))
      flat = (await this.#run<string[][]>(READ_HASHES, keys)).flat()
    } else {
      const keys = places.flatMap((place) => [names.rules(place), names.rulesIndex(place)])
      const outline = JSON.stringify({ v: FORMAT, toolName })
      const args = [outline, retentionMs, ...(tags ? ['', ...tags] : [])]
      flat = await this.#run<string[]>(READ_TOOL_RULES, keys, args.map(String))
    }
    const fields = toMap(flat)
    const revision = fields.get('revision') ?? ''
    fields.delete('revision')
    const rules = [...fields].map(([id, data]) => decodeRule(id, data))
    return { revision, rules: rules.sort((a, b) => a.createdAt - b.createdAt) }
  }

  async audit(limit: number, cursor = '+'): Promise<AuditPage> {
    type Entry = [id: string, fields: string[]]
    const keys = [this.#names.audit]
    const entries = await this.#run<Entry[]>(READ_AUDIT, keys, [cursor, `${limit + 1}`])
    const next = entries.length > limit ? entries.pop() : undefined
    const events = entries.map(([id, fields]) => decode('audit event', id, fields[1]))
    return next ? { events, next: next[0] } : { events }
  }

  #pendingIds(dueBy?: number): Promise<string[]> {
    return this.#run(READ_MEMBERS, [this.#names.pending], [`${dueBy ?? '+inf'}`])
  }

  async #stillPending(ids: string[]): Promise<StoredApproval[]> {
    if (ids.length === 0) return []
    type Found = [position: number, order: string, data: string]
    const keys = ids.map((id) => this.#names.approval(id))
    return (await this.#run<Found[]>(READ_PENDING, keys))
      .sort(([, one], [, other]) => Number(one) - Number(other))
      .map(([position, , data]) => decode('approval', ids[position - 1]!, data))
  }

  /** Reads every pending approval, and builds the index so that the next read need not. */
  async #reindex(): Promise<StoredApproval[]> {
    const ids = await this.#pendingIds()
    const records = await this.#stillPending(ids)
    const membersOf = new Map<string, string[]>(ids.map((id) => [id, []]))
    for (const record of records) membersOf.set(record.id, indexMembers(record))
    const keys = [this.#names.pending, this.#names.pendingIndex]
    await this.#run(BUILD_PENDING_INDEX, keys, [JSON.stringify(Object.fromEntries(membersOf))])
    return records
  }
}
