import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { registryItemSchema } from 'shadcn/schema'
import { expect, onTestFinished, test } from 'vitest'
import { toolApprovalItem } from '../src/registry.ts'

const CLI = join(import.meta.dirname, '../node_modules/shadcn/dist/index.js')
const BUTTON = 'export function Button() {\n  return <button />\n}\n'

test('the item passes shadcn’s schema with nothing dropped', () => {
  expect(registryItemSchema.parse(toolApprovalItem())).toEqual(toolApprovalItem())
})

/** Serves the item and, in place of shadcn's own registry, what the CLI asks of that. */
async function startRegistry() {
  const button = { path: 'ui/button.tsx', type: 'registry:ui', content: BUTTON }
  const colors = { light: {}, dark: {} }
  const replies = {
    'tool-approval.json': toolApprovalItem(),
    'button.json': { name: 'button', type: 'registry:ui', files: [button] },
    'neutral.json': {
      inlineColors: colors,
      cssVars: colors,
      inlineColorsTemplate: '',
      cssVarsTemplate: '',
    },
  }
  const server = createServer(({ url }, response) => {
    const reply = replies[url!.split('/').at(-1)!]
    response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' })
    response.end(JSON.stringify(reply ?? { error: url }))
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/r`
}

function makeApp(files: Record<string, unknown>) {
  const folder = mkdtempSync(join(tmpdir(), 'shadcn-app-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    )
  }
  return folder
}

test('shadcn add writes the component, on the app’s own Button', { timeout: 120_000 }, async () => {
  const registry = await startRegistry()
  const app = makeApp({
    'package.json': { name: 'app' },
    'tsconfig.json': { compilerOptions: { baseUrl: '.', paths: { '~/*': ['./src/*'] } } },
    'src/app.css': "@import 'tailwindcss';\n",
    'src/design/button.tsx': BUTTON,
    'components.json': {
      style: 'new-york',
      rsc: true,
      tsx: true,
      tailwind: { config: '', css: 'src/app.css', baseColor: 'neutral', cssVariables: true },
      aliases: { components: '~/widgets', ui: '~/design', utils: '~/utils' },
    },
  })
  await promisify(execFile)(
    process.execPath,
    [CLI, 'add', `${registry}/tool-approval.json`, '--yes'],
    {
      cwd: app,
      env: { PATH: process.env.PATH, HOME: app, REGISTRY_URL: registry },
    },
  )
  const added = readFileSync(join(app, 'src/widgets/tool-approval.tsx'), 'utf8')
  expect(added).toBe(toolApprovalItem().files![0].content!.replace('@/components/ui/', '~/design/'))
  expect(readFileSync(join(app, 'src/design/button.tsx'), 'utf8')).toBe(BUTTON)
})
