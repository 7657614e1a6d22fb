import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright'
import { build, preview } from 'vite'
import { launchOptions } from '../../../scripts/chromium.mjs'
import type { Variant } from '../browser/main.tsx'
import { type Figure, interleave, median, ratioOf } from './measure.ts'

const CARDS = 10_000
// Isolation gives the page a clock that counts in microseconds.
const headers = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

/** Builds the page with production React and the built package, and serves it on loopback. */
async function withPages(
  measure: (open: () => Promise<Page>) => Promise<Figure[]>,
): Promise<Figure[]> {
  const outDir = mkdtempSync(join(tmpdir(), 'tool-confirm-bench-'))
  const config = {
    root: join(import.meta.dirname, '../browser'),
    logLevel: 'error',
    build: { outDir },
  } as const
  await build(config)
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } })
  const options = launchOptions()
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, '--js-flags=--expose-gc'],
  })
  try {
    return await measure(async () => {
      const page = await browser.newPage()
      await page.goto(server.resolvedUrls!.local[0]!)
      return page
    })
  } finally {
    await browser.close()
    await server.close()
    rmSync(outDir, { recursive: true })
  }
}

function mountOn(page: Page, variant: Variant): Promise<number> {
  return page.evaluate(([name, count]) => window.bench.mount(name, count), [
    variant,
    CARDS,
  ] as const)
}

/** Mounts a variant, and gives a function that clicks one more card each time, all over the list. */
async function clicker(page: Page, variant: Variant): Promise<() => Promise<number>> {
  await mountOn(page, variant)
  let clicks = 0
  return () => page.evaluate((index) => window.bench.click(index), (++clicks * 2417) % CARDS)
}

function timeFigure(what: string, times: number[], floor: number[], limit?: number): Figure {
  const ratio = ratioOf(times, floor)
  const measured = `${ratio.toFixed(2)}x (${median(times).toFixed(2)} ms against ${median(floor).toFixed(2)} ms)`
  return limit
    ? { what, measured, target: `at most ${limit}x`, met: ratio <= limit }
    : { what, measured }
}

/** Mounting wrapped, ungated cards against the same cards unwrapped, up to the end of layout. */
export function mount(): Promise<Figure[]> {
  return withPages(async (open) => {
    const page = await open()
    // Garbage collection lands in some mounts and not in others, so the median needs many.
    const { ours, floor } = await interleave(25, {
      ours: () => mountOn(page, 'wrapped'),
      floor: () => mountOn(page, 'unwrapped'),
    })
    return [timeFigure('Mounting 10,000 wrapped, ungated cards', ours, floor, 1.15)]
  })
}

/** From a click to the card's record, against bare buttons on a per-key store. */
export function click(): Promise<Figure[]> {
  return withPages(async (open) => {
    const [ours, floor]: [number[], number[]] = [[], []]
    // One page can be steadily faster than another with the same code, so several pairs are pooled.
    for (let pair = 0; pair < 5; pair++) {
      const pages = [await open(), await open()] as const
      const times = await interleave(21, {
        ours: await clicker(pages[0], 'kit'),
        floor: await clicker(pages[1], 'bare'),
      })
      ours.push(...times.ours)
      floor.push(...times.floor)
      await Promise.all(pages.map((page) => page.close()))
    }
    return [timeFigure('Click to DOM at 10,000 cards', ours, floor, 1.15)]
  })
}

/** The same click with bare buttons on `useChat` and on assistant-ui, against the same floor. */
export function peers(): Promise<Figure[]> {
  return withPages(async (open) => {
    const { floor, useChat, assistantUi } = await interleave(9, {
      floor: await clicker(await open(), 'bare'),
      useChat: await clicker(await open(), 'use-chat'),
      assistantUi: await clicker(await open(), 'assistant-ui'),
    })
    return [
      timeFigure('The same click on useChat', useChat, floor),
      timeFigure('The same click on assistant-ui', assistantUi, floor),
    ]
  })
}
