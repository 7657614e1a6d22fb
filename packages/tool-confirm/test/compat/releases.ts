import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '../package/built.ts'

export const fixturesFolder = join(import.meta.dirname, 'fixtures')

/** What `record.ts` kept of each release. */
export const releases = readdirSync(fixturesFolder).map((name) => {
  const read = (file) => JSON.parse(readText(fixturesFolder, name, file))
  return { name, ...read('surface.json'), chats: read('ai-sdk-chats.json') }
})

/** The facts of a release that no longer hold. */
export const missing = (released, today) => released.filter((fact) => !today.includes(fact))
