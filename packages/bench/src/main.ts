// Usage: npm run bench [-- part ...]
import { availableParallelism, cpus } from 'node:os'
import { click, mount, peers } from './browser.ts'
import { declarations } from './declarations.ts'
import { gateInMemory } from './gate-memory.ts'
import { gateOnPostgres } from './gate-postgres.ts'
import { gateOnRedis } from './gate-redis.ts'
import { gateOnSqlite } from './gate-sqlite.ts'
import { growth } from './growth.ts'
import { heap } from './heap.ts'
import { lists } from './lists.ts'
import type { Figure } from './measure.ts'
import { picks } from './picks.ts'
import { rules } from './rules.ts'
import { splitting } from './splitting.ts'

const PARTS = new Map<string, () => Promise<Figure[]>>([
  // First, or what the other parts leave to be collected would hide a leak.
  ['heap', heap],
  ['gate', gateInMemory],
  ['sqlite', gateOnSqlite],
  ['redis', gateOnRedis],
  ['postgres', gateOnPostgres],
  ['rules', rules],
  ['declarations', declarations],
  ['picks', picks],
  ['lists', lists],
  ['growth', growth],
  ['splitting', splitting],
  ['mount', mount],
  ['click', click],
  ['peers', peers],
])

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !PARTS.has(name))
if (unknown)
  throw new Error(`Unknown part "${unknown}". Use any of: ${[...PARTS.keys()].join(', ')}.`)

if (process.env.SCALE) console.log(`Sizes are times ${process.env.SCALE}, so these are no figures.`)
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`)
for (const [name, part] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue
  for (const { what, measured, target, met } of await part()) {
    console.log(
      `${what}: ${measured}${target ? `. Target ${target}: ${met ? 'met' : 'MISSED'}` : ''}`,
    )
  }
}
