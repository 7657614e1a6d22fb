import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { releases } from '../compat/releases.ts'
import { loadDeclarations } from '../compat/types/breaks.ts'
import { BREAKING, HARMLESS } from '../compat/types/changes.ts'
import { entries, packageFolder, readText } from './built.ts'

const today = { folder: join(packageFolder, 'dist'), entries }
const first = releases.find(({ name }) => name === '5c9d208')
// Inside the package, so that a copy finds React and the SDKs.
const scratch = mkdtempSync(join(packageFolder, 'node_modules/.declarations-'))
const copies = new Map()
let compiler

/** The first release's declarations, with one piece of text replaced in one file. */
function changedCopy({ file, from, to }) {
  const folder = mkdtempSync(join(scratch, 'copy-'))
  cpSync(first.folder, folder, { recursive: true })
  const text = readText(folder, file)
  if (!text.includes(from)) throw new Error(`${file} does not hold "${from}".`)
  writeFileSync(join(folder, file), text.replace(from, to))
  return { folder, entries: first.entries }
}

beforeAll(() => {
  for (const change of [...BREAKING, ...HARMLESS]) copies.set(change.name, changedCopy(change))
  compiler = loadDeclarations([today, ...releases, ...copies.values()])
})

afterAll(() => {
  compiler?.close()
  rmSync(scratch, { recursive: true })
})

it.each(releases)("today's declarations satisfy those of $name", (release) => {
  expect(compiler.breaksBetween(release, today)).toEqual([])
})

it('compiles a GateStore and a Preview written for 5c9d208', () => {
  expect(compiler.programErrors()).toBe('')
})

describe('the check', () => {
  it.each(BREAKING)('catches $name', ({ name, says }) => {
    expect(compiler.breaksBetween(first, copies.get(name)).join('\n')).toContain(says)
  })

  it.each(HARMLESS)('lets through $name', ({ name }) => {
    expect(compiler.breaksBetween(first, copies.get(name))).toEqual([])
  })
})
