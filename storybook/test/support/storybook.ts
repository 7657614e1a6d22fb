import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { build, preview, type PreviewServer } from 'vite'

/** The folder of the package `stories`. */
export const ROOT = join(import.meta.dirname, '../..')
const REGISTRY = join(ROOT, '../packages/shadcn-registry/src/components')

/** A story or a docs page, as Storybook's `index.json` lists it. */
export interface Entry {
  id: string
  title: string
  type: 'story' | 'docs'
  tags: string[]
}

/** What Storybook gives to copy for a story, and the text that proves its state. */
export interface Shown {
  code: string
  shows?: string
}

/** Runs pnpm, and fails with its output. */
export function pnpm(...args: string[]): void {
  try {
    execFileSync('pnpm', args, { cwd: ROOT, encoding: 'utf8', shell: process.platform === 'win32' })
  } catch (error) {
    throw new Error(`pnpm ${args.join(' ')}\n${(error as { stdout?: string }).stdout}`, {
      cause: error,
    })
  }
}

/** Builds Storybook into a folder, and serves that on a free port, below a path as a site does. */
export function serveStorybook(outDir: string): Promise<PreviewServer> {
  pnpm('run', 'build', '--output-dir', outDir)
  return preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/sub/path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
}

interface Payload {
  id?: string
  storyId?: string
  source?: string
}

interface Channel {
  emit: (event: string, payload: object) => void
  on: (event: string, listener: (payload: Payload) => void) => void
}

declare const __STORYBOOK_ADDONS_CHANNEL__: Channel
declare const __STORYBOOK_PREVIEW__: {
  currentRender: { phase: string; story: { parameters: { shows?: string } } }
}

/** Sends the preview an event, as Storybook's sidebar, toolbar and controls do. */
export function emit(page: Page, event: string, payload: object): Promise<void> {
  return page.evaluate(([name, data]) => __STORYBOOK_ADDONS_CHANNEL__.emit(name, data), [
    event,
    payload,
  ] as const)
}

/** Turns an open preview to another story, and gives the code that it offers. */
export function showStory(page: Page, id: string): Promise<Shown> {
  return page.evaluate(async (storyId) => {
    const channel = __STORYBOOK_ADDONS_CHANNEL__
    const next = (event: string): Promise<Payload> =>
      new Promise((resolve) => {
        channel.on(event, (payload) => {
          if ((payload.id ?? payload.storyId) === storyId) resolve(payload)
        })
      })
    // Storybook reloads the page if it is turned again before a story has finished.
    const both = Promise.all([next('storybook/docs/snippet-rendered'), next('storyFinished')])
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' })
    const [{ source = '' }] = await both
    return { code: source, shows: __STORYBOOK_PREVIEW__.currentRender.story.parameters.shows }
  }, id)
}

/** Opens the preview with no play functions and no axe, which the story tests run. */
export async function openPreview(page: Page, origin: string, id: string): Promise<void> {
  await page.goto(`${origin}iframe.html?id=${id}&embed=true&globals=a11y.manual:!true`)
  await page.locator('.stage').first().waitFor()
  await page.waitForFunction(() => __STORYBOOK_PREVIEW__.currentRender.phase === 'finished')
}

const MAIN = `import { createElement, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
const files = import.meta.glob('./*.tsx')
export async function mount(id, element) {
  const root = createRoot(element)
  root.render(createElement(StrictMode, null, createElement((await files['./' + id + '.tsx']()).default)))
  return () => root.unmount()
}`

/** Pastes each story's code into an app that has only the built package, type-checks it and builds it. */
export async function buildPastedApp(
  folder: string,
  stories: Map<string, Shown>,
  outDir: string,
): Promise<void> {
  mkdirSync(folder)
  for (const [id, { code }] of stories) writeFileSync(join(folder, `${id}.tsx`), code)
  const compilerOptions = { types: ['vite/client'], paths: { '@/components/*': [`${REGISTRY}/*`] } }
  const config = {
    extends: join(ROOT, '../tsconfig.base.json'),
    compilerOptions,
    include: ['*.tsx'],
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
  writeFileSync(join(folder, 'main.js'), MAIN)
  pnpm('exec', 'tsc', '--project', folder)
  await build({
    configFile: false,
    root: folder,
    base: './',
    logLevel: 'error',
    resolve: {
      alias: { '@/components': REGISTRY },
      dedupe: ['react', 'react-dom', '@tanstack/react-query', '@assistant-ui/react'],
    },
    build: {
      outDir,
      minify: false,
      rolldownOptions: {
        input: join(folder, 'main.js'),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'main.js' },
      },
    },
  })
}
