import { flushSync } from 'react-dom'
import { createRoot, type Root } from 'react-dom/client'
import 'tool-confirm/styles.css'
import { bare, unwrapped } from './floors.tsx'
import { kit, wrapped } from './ours.tsx'
import { aiSdk, assistantUi } from './peers.tsx'

const VARIANTS = { kit, bare, wrapped, unwrapped, 'use-chat': aiSdk, 'assistant-ui': assistantUi }

/** What the page can mount. */
export type Variant = keyof typeof VARIANTS

const main = document.querySelector('main')!
let root: Root | undefined

function idle(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}

/** Milliseconds to render, commit, run the effects of, and lay out `count` cards. */
async function mount(variant: Variant, count: number): Promise<number> {
  root?.unmount()
  await idle()
  globalThis.gc!()
  root = createRoot(main)
  const start = performance.now()
  flushSync(() => root!.render(VARIANTS[variant](count)))
  main.getBoundingClientRect()
  const time = performance.now() - start
  await idle()
  return time
}

/** Milliseconds from a click on Allow until the DOM says that the call is allowed. */
async function click(index: number): Promise<number> {
  const controls = main.querySelector<HTMLElement>(`[data-approval-id="a${index}"]`)!
  const button = controls.querySelector<HTMLElement>('[data-choice="allow_once"]')!
  await idle()
  const shown = new Promise<number>((resolve) => {
    const observer = new MutationObserver(
      () => controls.dataset.status === 'allowed' && resolve(performance.now()),
    )
    observer.observe(controls, { attributes: true })
  })
  const start = performance.now()
  button.click()
  const time = (await shown) - start
  // The frame that follows belongs to this page, and must not slow the next contender.
  await idle()
  return time
}

declare global {
  interface Window {
    bench: { mount: typeof mount; click: typeof click }
  }
}

window.bench = { mount, click }
