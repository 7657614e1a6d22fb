import type { Outages } from '../outages.ts'
import { type RunScript, script } from './script.ts'
import { SET_MARK } from './scripts.ts'

/** For how many milliseconds a key will last, which is negative if there is none. */
const READ_TTL = script(`return redis.call('PTTL', KEYS[1])`)

/** For how many seconds the server that holds a key has been up, or nil if it does not say. */
const READ_UPTIME = script(`
local info = redis.pcall('INFO', 'server')
return type(info) == 'string' and tonumber(string.match(info, 'uptime_in_seconds:(%d+)'))`)

const MAX_KNOWN = 1000

/** The gates' leases. None is ever cut short, so one that was read needs no other read until it ends. */
export class Leases {
  readonly #run: RunScript
  readonly #prefix: string
  readonly #outages: Outages
  readonly #endsAt = new Map<string, number>()

  constructor(run: RunScript, prefix: string, outages: Outages) {
    this.#run = run
    this.#prefix = prefix
    this.#outages = outages
  }

  async renew(gate: string, ms: number): Promise<void> {
    await this.#run(SET_MARK, this.#keys(gate), [`${ms}`])
  }

  async holds(gate: string, since: number | undefined): Promise<boolean> {
    const now = performance.now()
    if (now < (this.#endsAt.get(gate) ?? 0)) return true
    const ttl = await this.#run<number>(READ_TTL, this.#keys(gate))
    if (this.#endsAt.size >= MAX_KNOWN) this.#endsAt.clear()
    this.#endsAt.set(gate, now + ttl)
    if (ttl >= 0 || since === undefined) return ttl >= 0
    const uptimeSeconds = await this.#run<number | null>(READ_UPTIME, this.#keys(gate))
    return this.#outages.excuses(since, (uptimeSeconds ?? Infinity) * 1000)
  }

  #keys(gate: string): string[] {
    return [`${this.#prefix}:lease:${gate}`]
  }
}
