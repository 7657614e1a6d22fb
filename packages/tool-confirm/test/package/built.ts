import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const packageFolder = join(import.meta.dirname, '../..')
export const root = join(packageFolder, '../..')
export const readText = (...path) => readFileSync(join(...path), 'utf8')
export const manifest = JSON.parse(readText(packageFolder, 'package.json'))

/** Each JavaScript entry: the name that a user imports, and its file below `dist`. */
export const entries = Object.entries<string>(manifest.exports)
  .filter(([, path]) => path.endsWith('.js'))
  .map(([subpath, path]) => ({
    name: subpath.replace('.', manifest.name),
    file: path.replace('./dist/', ''),
  }))
