import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const packageFolder = join(import.meta.dirname, '../..')
export const root = join(packageFolder, '../..')
export const readText = (...path) => readFileSync(join(...path), 'utf8')
export const manifest = JSON.parse(readText(packageFolder, 'package.json'))

/** The text of every built file whose name ends in `suffix`. */
export function builtTexts(suffix) {
  const dist = join(packageFolder, 'dist')
  return readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(suffix))
    .map((name) => readText(dist, name))
}
