import { act, fireEvent, render, waitFor } from '@testing-library/react'
import { afterEach, describe, expect, it } from 'vitest'
import {
  type Approval,
  createConfirmationStore,
  type ConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from '../src/index.ts'
import { Judge } from './simulation/judge.ts'

/** What the suite gives an adapter's harness for one assistant turn. */
export interface Script {
  store: ConfirmationStore
  /** Different for each turn, as is the chat. */
  scope: string
  session: string
  /** The model's steps. Each call is to one gated tool; its `path` must show in the approval. */
  steps: { toolCallId: string; path: string }[][]
  /** The tool's body. */
  execute: (path: string) => void
  /** Wraps the request that carries an answer, so that the suite can hold or lose its reply. */
  carry: <T>(request: () => Promise<T>) => Promise<T>
}

/** A turn in progress. */
export interface Turn {
  /** Hands the adapter the events that it has already seen. */
  replay: () => void | Promise<void>
  /** What the chat's Stop button does. */
  stop: () => void | Promise<void>
  /** Resolves once the agent has nothing in progress, so that a count of executions is final. */
  idle: () => Promise<unknown>
}

/** An adapter, connected to its real peer. */
export interface Subject {
  /** The answers of one step travel together. */
  batched: boolean
  /** `false` where an answer is a return value, which cannot fail, and `carry` is not used. */
  carried: boolean
  start: (script: Script) => Turn | Promise<Turn>
}

const call = (path, toolCallId = 'call_0') => ({ toolCallId, path })

function createBench(subject: Subject) {
  const store = createConfirmationStore()
  const executed: string[] = []
  const faults: (() => Promise<void>)[] = []
  const turns: Turn[] = []
  const paths: string[] = []
  const shows = ({ args, message }, path) => JSON.stringify([args, message]).includes(path)
  const judge = new Judge((path) => executed.filter((one) => one === path).length)
  judge.watch(store, (approval) => paths.find((path) => shows(approval, path)))
  const page = (cards: Approval[] = []) => (
    <ToolConfirmationProvider store={store}>
      {cards.map(({ scope, approvalId }) => (
        <ToolConfirmationControls
          key={`${scope} ${approvalId}`}
          scope={scope}
          approvalId={approvalId}
        >
          card
        </ToolConfirmationControls>
      ))}
      <PendingApprovals />
    </ToolConfirmationProvider>
  )
  const view = render(page())
  const find = (path) => store.list().find((approval) => shows(approval, path))

  async function carry(request) {
    const fault = faults.shift()
    const reply = await request()
    await fault?.()
    return reply
  }

  async function start(...steps) {
    const id = turns.length
    paths.push(...steps.flat().map(({ path }) => path))
    const execute = (path) => void executed.push(path)
    const turn = await subject.start({
      store,
      scope: `turn-${id}`,
      session: `chat-${id}`,
      steps,
      execute,
      carry,
    })
    turns.push(turn)
    for (const { path } of steps[0]) await expectStatus(path, 'pending')
    return turn
  }

  async function expectStatus(path, ...statuses) {
    await waitFor(() => expect(statuses).toContain(find(path)?.status))
  }

  function button(path, effect) {
    const { id } = find(path).choices.find((choice) => choice.effect === effect && !choice.remember)
    const roots = [...view.container.querySelectorAll('[data-tool-confirm="controls"]')]
    return roots
      .find((root) => root.textContent.includes(path))
      ?.querySelector(`[data-choice="${id}"]`)
  }

  async function click(path, effect, times = 1) {
    await waitFor(() => expect(button(path, effect)).toBeTruthy())
    const target = button(path, effect)
    await act(async () => {
      for (let n = 0; n < times; n++) fireEvent.click(target)
    })
  }

  async function expectExecuted(...paths) {
    await waitFor(() => expect(executed.toSorted()).toEqual(paths))
    await act(() => Promise.all(turns.map((turn) => turn.idle())))
    expect(executed.toSorted()).toEqual(paths)
  }

  const showCards = (cards = store.list()) => view.rerender(page(cards))
  return {
    store,
    executed,
    faults,
    judge,
    turns,
    find,
    start,
    click,
    showCards,
    expectStatus,
    expectExecuted,
  }
}

/**
 * The suite that every adapter passes. Everything renders under StrictMode, and every state that a
 * card passes through is held against what the tool did, before or after.
 */
export function describeAdapter(name: string, subject: Subject): void {
  let current
  const open = () => (current = createBench(subject))

  describe(`${name} conformance`, () => {
    afterEach(async () => {
      await act(async () => {
        for (const turn of current.turns) await turn.stop()
      })
      current.judge.check()
    })

    it('keeps apart two runs that use one tool call id', async () => {
      const { start, click, showCards, expectStatus, expectExecuted } = open()
      await start([call('left.txt')])
      await start([call('right.txt')])
      showCards()
      await click('right.txt', 'allow')
      await expectStatus('right.txt', 'allowed')
      await expectStatus('left.txt', 'pending')
      await click('left.txt', 'deny')
      await expectStatus('left.txt', 'denied')
      await expectExecuted('right.txt')
    })

    it('asks again when one run uses a tool call id twice', async () => {
      const { start, click, executed, expectStatus, expectExecuted } = open()
      await start([call('first.txt')], [call('second.txt')])
      await click('first.txt', 'allow')
      await expectStatus('second.txt', 'pending')
      await expectStatus('first.txt', 'allowed')
      expect(executed).toEqual(['first.txt'])
      await click('second.txt', 'deny')
      await expectStatus('second.txt', 'denied')
      await expectExecuted('first.txt')
    })

    it('neither asks nor runs again when events are replayed', async () => {
      const { store, start, click, expectStatus, expectExecuted } = open()
      const turn = await start([call('a.txt')])
      await act(async () => turn.replay())
      await click('a.txt', 'allow')
      await expectStatus('a.txt', 'allowed')
      await expectExecuted('a.txt')
      await act(async () => turn.replay())
      await expectExecuted('a.txt')
      expect(store.list().map(({ status }) => status)).toEqual(['allowed'])
    })

    it('runs once for a double click', async () => {
      const { start, click, showCards, expectStatus, expectExecuted } = open()
      await start([call('a.txt')])
      showCards()
      await click('a.txt', 'allow', 2)
      await expectStatus('a.txt', 'allowed')
      await expectExecuted('a.txt')
    })

    it('never reads "denied" when an allow lost its reply and Deny followed', async () => {
      const { store, start, click, find, faults, executed, expectStatus, expectExecuted } = open()
      await start([call('a.txt')])
      faults.push(async () => {
        await waitFor(() => expect(executed).toEqual(['a.txt']))
        throw new TypeError('Failed to fetch')
      })
      await click('a.txt', 'allow')
      await expectStatus('a.txt', 'pending', 'allowed', 'unknown')
      const deny = find('a.txt').choices.find(({ effect }) => effect === 'deny')
      // Not awaited inside `act`, which would hold back the render that an adapter may wait for.
      let denying
      await act(async () => void (denying = store.decide(find('a.txt'), deny.id)))
      await expectStatus('a.txt', 'allowed', 'unknown')
      await act(() => denying)
      await expectStatus('a.txt', 'allowed', 'unknown')
      await expectExecuted('a.txt')
    })

    it('never reads "did not run" for a call that ran, when Stop comes while sending', async () => {
      const { start, click, find, faults, executed } = open()
      const turn = await start([call('a.txt')])
      const { promise: held, resolve: release } = Promise.withResolvers<void>()
      faults.push(() => held)
      await click('a.txt', 'allow')
      await waitFor(() => expect(executed.length > 0 || !subject.carried).toBe(true))
      await act(async () => turn.stop())
      expect(['allowed', 'unknown']).toContain(find('a.txt').status)
      release()
      await act(() => turn.idle())
      expect(['allowed', 'unknown']).toContain(find('a.txt').status)
      expect(executed.length).toBeLessThanOrEqual(1)
    })

    it('runs nothing after Stop, whatever is clicked later', async () => {
      const { store, start, find, expectStatus, expectExecuted } = open()
      const turn = await start([call('a.txt')])
      await act(async () => turn.stop())
      const allow = find('a.txt').choices.find(({ effect }) => effect === 'allow')
      await act(() => store.decide(find('a.txt'), allow.id))
      await expectExecuted()
      await expectStatus('a.txt', 'cancelled')
    })

    it('keeps the rest of a half-answered step waiting', async () => {
      const { start, click, executed, expectStatus, expectExecuted } = open()
      await start([call('a.txt'), call('b.txt', 'call_1')])
      await click('b.txt', 'allow')
      await expectStatus('b.txt', subject.batched ? 'staged' : 'allowed')
      await expectStatus('a.txt', 'pending')
      await waitFor(() => expect(executed).toEqual(subject.batched ? [] : ['b.txt']))
      await click('a.txt', 'deny')
      await expectStatus('a.txt', 'denied')
      await expectStatus('b.txt', 'allowed')
      await expectExecuted('b.txt')
    })

    it('keeps a call answerable once its card has unmounted', async () => {
      const { start, click, showCards, expectStatus, expectExecuted } = open()
      await start([call('a.txt')])
      showCards()
      showCards([])
      await click('a.txt', 'allow')
      await expectStatus('a.txt', 'allowed')
      await expectExecuted('a.txt')
    })
  })
}
