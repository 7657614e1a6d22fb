import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { entries, packageFolder, root } from './built.ts'

// Inside the package, so that the compiler finds Node's types.
const scratch = mkdtempSync(join(packageFolder, 'node_modules/.ai-sdk-types-'))
afterAll(() => rmSync(scratch, { recursive: true }))

const typesOf = (name) => [join(packageFolder, 'node_modules', name, 'dist/index.d.ts')]
const built = entries.map(({ name, file }) => [
  name,
  [join(packageFolder, 'dist', file.replace(/js$/, 'd.ts'))],
])

it.each([
  ['ai', '@ai-sdk/react'],
  ['ai-7.0', 'ai-sdk-react-4.0'],
  ['ai-6', 'ai-sdk-react-3'],
])("keeps an app's types on %s", (ai, react) => {
  const paths = { ...Object.fromEntries(built), ai: typesOf(ai), '@ai-sdk/react': typesOf(react) }
  const config = {
    extends: join(root, 'tsconfig.base.json'),
    compilerOptions: { paths },
    files: [join(import.meta.dirname, 'programs/ai-sdk.ts')],
  }
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify(config))
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', scratch], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
