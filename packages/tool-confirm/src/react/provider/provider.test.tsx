import { act, render, screen } from '@testing-library/react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { button, command, scope, setUp } from '../../../test/react-kit.tsx'
import {
  createConfirmationStore,
  PendingApprovals,
  RevokeProvider,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  ToolGroup,
} from '../../index.ts'

/** A preview that counts renders of the controls, which draw it each time. */
function countingPreview() {
  const Arguments = vi.fn(() => null)
  return { preview: { Arguments, Editor: () => null }, renders: Arguments }
}

const chat = (ids: string[], text = '') => (
  <>
    <ToolGroup scope={scope} calls={ids.map((approvalId) => ({ approvalId }))}>
      {ids.map((id) => (
        <ToolConfirmationControls key={id} scope={scope} approvalId={id}>
          <p>{text}</p>
        </ToolConfirmationControls>
      ))}
    </ToolGroup>
    <PendingApprovals />
  </>
)

test('names the missing provider', () => {
  expect(() => render(<PendingApprovals />)).toThrow('<ToolConfirmationProvider>')
})

test('replaces labels, those of optional parts included, and follows a change', async () => {
  const labels = {
    allow_once: 'Oui',
    jump: 'Voir',
    toolCalls: (n: number) => `${n} appel`,
    waiting: '{count} en attente',
  }
  const { ask, show } = setUp(chat(['a']), { labels })
  await ask(command('a', 'ls'))
  expect([button('Oui: terminal ls'), button('Voir'), button('1 appel')]).toHaveLength(3)
  expect(screen.getAllByText('1 en attente')).toHaveLength(2)
  show(chat(['a']), { labels: { ...labels, toolCalls: (n) => `${n} Aufruf` } })
  expect(button('1 Aufruf')).toBeVisible()
})

test('streamed text re-renders no controls, whatever is written inline', async () => {
  const { preview, renders } = countingPreview()
  const inline = () => ({ preview, labels: { toolCalls: (n: number) => `${n}` } })
  const page = (text?: string) => (
    <RevokeProvider onRevokeRule={async () => {}}>{chat(['a'], text)}</RevokeProvider>
  )
  const { ask, show } = setUp(page(), inline())
  await ask(command('a'), command('no-card'))
  expect(renders).toHaveBeenCalled()
  renders.mockClear()
  show(page('more text'), inline())
  expect(screen.getByText('more text')).toBeVisible()
  expect(renders).not.toHaveBeenCalled()
})

test('a decision costs the same renders and store reads among 60 cards as among 600', async () => {
  async function cost(size: number) {
    const { preview, renders } = countingPreview()
    const ids = Array.from({ length: size }, (_, n) => `call-${n}`)
    const { store, run, send, unmount } = setUp(chat(ids), { preview })
    await act(async () => ids.forEach((id) => void run.ask([command(id)], send)))
    act(() => void vi.advanceTimersByTime(1000))
    renders.mockClear()
    const reads = [
      vi.spyOn(store, 'get'),
      vi.spyOn(store, 'list'),
      vi.spyOn(window, 'getComputedStyle'),
    ]
    await act(() => store.decide({ scope, approvalId: 'call-2' }, 'allow_once'))
    const counts = [renders, ...reads].map(({ mock }) => mock.calls.length)
    vi.restoreAllMocks()
    unmount()
    return counts
  }
  vi.useFakeTimers()
  const small = await cost(60)
  expect(small[0]).toBeGreaterThan(0)
  expect(await cost(600)).toEqual(small)
  vi.useRealTimers()
})

test('hydrates without a warning where the browser already knows of a call', async () => {
  const page = (store = createConfirmationStore()) => (
    <ToolConfirmationProvider store={store}>{chat(['a'], 'card')}</ToolConfirmationProvider>
  )
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(page())
  const store = createConfirmationStore()
  void store.openRun({ scope }).ask([command('a'), command('no-card')], async () => {})
  const complaints = vi.spyOn(console, 'error')
  const root = await act(async () =>
    hydrateRoot(container, page(store), { onRecoverableError: console.error }),
  )
  expect(screen.getAllByRole('button', { name: /^Allow:/ })).toHaveLength(2)
  expect(complaints).not.toHaveBeenCalled()
  act(() => root.unmount())
})
