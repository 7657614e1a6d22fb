import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, render, waitFor } from '@testing-library/react'
import * as kit from 'tool-confirm'
import { richPreview, ToolCard } from 'tool-confirm/cards'
import { AuditLog, RulesPanel } from 'tool-confirm/query'
import { createGate } from 'tool-confirm/server'
import { expect } from 'vitest'
import { sortedSet } from './facts.ts'

const scope = 'turn'
const rule = { id: 'rule', covers: 'ls' }
const DECISIONS = ['once', 'session', 'always'].flatMap((span) =>
  ['allow', 'deny'].map((effect) => ({
    id: `${effect}_${span}`,
    effect,
    ...(span !== 'once' && { remember: span, covers: 'ls' }),
  })),
)

/** Calls by approval id. */
const CALLS = {
  plain: {},
  full: {
    choices: DECISIONS,
    agent: 'helper',
    repeat: true,
    args: { command: 'ls \u202e' },
    accepts: { reason: true, editedArgs: true },
  },
  edited: { outcome: { status: 'allowed', by: 'user', editedArgs: { command: 'pwd' } } },
  ruled: { outcome: { status: 'allowed', by: 'rule', rule } },
  denied: { outcome: { status: 'denied', by: 'policy' } },
  expired: { outcome: { status: 'expired', by: 'policy' } },
  cancelled: { outcome: { status: 'cancelled', by: 'user' } },
  unknown: { outcome: { status: 'unknown' } },
}

/** Cards with no approval: a tool, its arguments and its state. */
const CARDS = [
  ['web_search', { query: 'tides' }, 'preparing'],
  ['python', { code: '1' }, 'done'],
  ['edit_file', { path: 'a.txt', old_string: 'a', new_string: 'b' }, 'failed'],
  ['generate_image', { prompt: 'tides' }, 'not-run'],
  ['other', {}, 'interrupted'],
]

const requestOf = (approvalId) => ({
  approvalId,
  toolCallId: approvalId,
  toolName: 'terminal',
  args: { command: 'ls' },
  ...CALLS[approvalId],
})

function Gallery({ endpoint }) {
  const calls = Object.keys(CALLS).map((approvalId) => ({ approvalId }))
  return (
    <kit.RevokeProvider onRevokeRule={async () => {}}>
      <kit.ToolGroup scope={scope} calls={calls}>
        {calls.map(({ approvalId }) => (
          <ToolCard
            key={approvalId}
            scope={scope}
            part={{ type: 'tool', state: 'started', ...requestOf(approvalId) }}
          />
        ))}
      </kit.ToolGroup>
      {CARDS.map(([toolName, args, state]) => (
        <ToolCard
          key={toolName}
          scope={scope}
          part={{ type: 'tool', toolCallId: toolName, toolName, args, state, result: 'ok' }}
        />
      ))}
      <kit.ToolConfirmationControls scope={scope} approvalId="staged" />
      <kit.ToolConfirmationControls scope={scope} approvalId="sending" />
      <kit.ToolConfirmationControls scope={scope} approvalId="failed" />
      <kit.PendingApprovals />
      <RulesPanel {...endpoint} session="chat" />
      <AuditLog {...endpoint} />
    </kit.RevokeProvider>
  )
}

/** An endpoint of a gate that has one rule, and one call that ran. */
async function usedGate() {
  const gate = createGate({ tools: { '*': { reach: 'tool' } } })
  const who = { user: 'ana', session: 'chat' }
  const run = gate.openRun(who)
  const call = { toolName: 'list', args: {} }
  const { approvalId } = await run.request(call)
  await gate.resolve({ ...who, approvalId, decision: 'allow_session' })
  await run.consume({ ...call, approvalId }, () => 'ok')
  const handler = gate.handler({ authenticate: () => who.user })
  return {
    confirmUrl: 'http://localhost/tool-confirm',
    fetch: (url, { method, headers } = {}) => handler(new Request(url, { method, headers })),
  }
}

async function fillStore(store) {
  const run = store.openRun({ scope, session: 'chat' })
  const batches = [
    ...Object.keys(CALLS).map((id) => [[id], async () => {}]),
    [['staged', 'cardless'], async () => {}],
    [['sending'], () => new Promise(() => {})],
    [['failed'], () => Promise.reject(new Error('Offline'))],
  ]
  for (const [ids, send] of batches) void run.ask(ids.map(requestOf), send)
  for (const approvalId of ['staged', 'sending', 'failed']) {
    void store.decide({ scope, approvalId }, 'deny_once')
  }
}

/** The attributes that the manual calls stable. */
const STABLE = ['tool-confirm', 'approval-id', 'status', 'choice', 'part', 'variant', 'danger'].map(
  (name) => `data-${name}`,
)

function selectorsIn(page) {
  const selectorOf = (element) =>
    STABLE.filter((name) => element.hasAttribute(name))
      .map((name) => `[${name}="${element.getAttribute(name)}"]`)
      .join('')
  const choices = page.querySelectorAll('[data-approval-id="full"] button[data-choice]')
  return [
    ...[...page.querySelectorAll('[data-tool-confirm], [data-part]')].map(selectorOf),
    ...[...choices].map((button) => `[data-approval-id="full"] button${selectorOf(button)}`),
  ]
}

/**
 * Draws the kit in many states, with each of `labelKeys` replaced by a mark. Gives the page, the
 * stable selectors that match in it, and the keys whose replacements show.
 */
export async function observePage(labelKeys) {
  // The placeholders through which one label shows another.
  const labels = Object.fromEntries(
    labelKeys.map((key) => [key, `«${key}» {status}{choice}{covers}`]),
  )
  const store = kit.createConfirmationStore()
  const endpoint = await usedGate()
  const { container: page } = render(
    <QueryClientProvider client={new QueryClient()}>
      <kit.ToolConfirmationProvider store={store} labels={labels} preview={richPreview}>
        <Gallery endpoint={endpoint} />
      </kit.ToolConfirmationProvider>
    </QueryClientProvider>,
  )
  await act(() => fillStore(store))
  await waitFor(() => {
    expect(page.querySelector('[data-approval-id="cardless"]')).toBeTruthy()
    expect(page.innerHTML).not.toContain('«loading»')
  })
  return {
    page,
    selectors: sortedSet(selectorsIn(page)),
    shownLabels: sortedSet(page.innerHTML.match(/(?<=«)\w+(?=»)/g)),
  }
}
