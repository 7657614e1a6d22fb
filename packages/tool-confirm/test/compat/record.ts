// Keeps what the built package promises, as the fixture of a release. CONTRIBUTING.md has the command.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { en } from 'tool-confirm/locales'
import { expect, it } from 'vitest'
import { entries, manifest } from '../package/built.ts'
import { observeCssVariables, observeExports } from './observe-build.ts'
import { observePage } from './observe-page.tsx'
import { observeWire } from './observe-wire.ts'
import { recordChats } from './record-chats.ts'
import { fixturesFolder } from './releases.ts'

const name = process.env.RELEASE ?? manifest.version
const folder = join(fixturesFolder, name)

it(`records the release ${name}`, async () => {
  expect(existsSync(folder), `${folder} exists, and a fixture is never rewritten`).toBe(false)
  const labelKeys = Object.keys(en)
  const { selectors, shownLabels } = await observePage(labelKeys)
  const files = {
    'surface.json': {
      subpaths: Object.keys(manifest.exports),
      entries,
      exports: observeExports(),
      cssVariables: observeCssVariables(),
      labelKeys,
      shownLabels,
      selectors,
      wire: await observeWire(),
    },
    'ai-sdk-chats.json': await recordChats(),
  }
  mkdirSync(folder)
  for (const [file, value] of Object.entries(files)) {
    writeFileSync(join(folder, file), `${JSON.stringify(value, null, 2)}\n`)
  }
})
