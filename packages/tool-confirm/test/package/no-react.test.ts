import { execFileSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { entries, packageFolder } from './built.ts'
import { bundle } from './bundle.ts'

/** Every other entry promises to load no React, so a new one is held to that until it is named here. */
const NEEDS_REACT = /^tool-confirm(\/(parts|cards|query|sse|ai-sdk|assistant-ui|.+\/react))?$/

const IMPORT_AND_LIST = `
  import { registerHooks } from 'node:module'
  const seen = []
  registerHooks({ resolve: (id, context, next) => (seen.push(id), next(id, context)) })
  await import(process.argv[1])
  console.log(JSON.stringify(seen))
`

const reactIn = (ids) => [...new Set(ids)].filter((id) => /^react(-dom)?(\/|$)/.test(id))

const loaders = {
  bundled: async (name) => (await bundle(`export * from "${name}"`, 'node')).imports,
  'imported by Node': async (name) =>
    JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '--eval', IMPORT_AND_LIST, name], {
        cwd: packageFolder,
        encoding: 'utf8',
      }),
    ),
}

describe.each(Object.entries(loaders))('%s', (_, importsOf) => {
  it.each(entries.map(({ name }) => name).filter((name) => !NEEDS_REACT.test(name)))(
    '%s loads no React',
    async (name) => {
      expect(reactIn(await importsOf(name))).toEqual([])
    },
  )

  it('the main entry is seen to load React', async () => {
    expect(reactIn(await importsOf('tool-confirm'))).toContain('react')
  })
})
