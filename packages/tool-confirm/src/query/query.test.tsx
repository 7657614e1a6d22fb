import { onlineManager, QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import { generateKeyPair } from 'jose'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { memoryStorage, ref, request } from '../../test/store-helpers.ts'
import { createConfirmationStore, PendingApprovals, ToolConfirmationProvider } from '../index.ts'
import { createGate } from '../server/index.ts'
import { rulesGetter } from './gate-api.ts'
import { AuditLog, RulesPanel, useApprovalSync } from './index.ts'
import { readSummary } from '../client/read-summary.ts'

afterEach(() => onlineManager.setOnline(true))

function createServer(options = {}) {
  const server = { gate: createGate(options), online: true, executed: [] }
  const fetch = async (url, init) => {
    if (!server.online) throw new TypeError('Failed to fetch')
    return server.gate.handler({ authenticate: () => 'u' })(new Request(url, init))
  }
  async function call(
    command,
    { session = 'chat', execute = () => server.executed.push(command) } = {},
  ) {
    const frames = []
    const run = server.gate.openRun({ user: 'u', session, emit: (frame) => frames.push(frame) })
    const result = run.guard('terminal', execute)({ command })
    await vi.waitFor(() => expect(frames.length).toBeGreaterThan(0))
    const answer = (decision, more = {}) =>
      server.gate.resolve({
        user: 'u',
        session,
        approvalId: frames[0].approval_id,
        decision,
        ...more,
      })
    return { result, answer }
  }
  return Object.assign(server, {
    call,
    source: { confirmUrl: 'http://127.0.0.1/tool-confirm', fetch },
  })
}

function show(children, store = createConfirmationStore()) {
  return render(
    <QueryClientProvider client={new QueryClient()}>
      <ToolConfirmationProvider store={store}>{children}</ToolConfirmationProvider>
    </QueryClientProvider>,
  )
}

it('lists a rule under the title that describe gives its cards', async () => {
  const server = createServer()
  await (await server.call('make all')).answer('allow_session')
  show(
    <ToolConfirmationProvider describe={() => ({ title: 'Run a command' })}>
      <RulesPanel {...server.source} />
    </ToolConfirmationProvider>,
  )
  expect(await screen.findByRole('listitem')).toHaveTextContent(/^Run a commandterminal/)
})

describe('useApprovalSync', () => {
  function Synced(props) {
    const { error } = useApprovalSync({ session: 'chat', intervalMs: 20, ...props })
    return (
      <>
        <PendingApprovals />
        {error?.message}
      </>
    )
  }

  async function openTab({ source }) {
    const store = createConfirmationStore()
    show(<Synced {...source} store={store} />, store)
    const expectStatuses = (...statuses) =>
      waitFor(() => expect(store.list().map(({ status }) => status)).toEqual(statuses))
    await expectStatuses('pending')
    return { store, expectStatuses }
  }

  it("restores this chat's waiting call, whose buttons work", async () => {
    const server = createServer()
    await server.call('git status', { session: 'another chat' })
    const { result } = await server.call('git log')
    await openTab(server)
    fireEvent.click(await screen.findByRole('button', { name: /^Allow:.*git log/ }))
    await act(() => result)
    expect(server.executed).toEqual(['git log'])
  })

  it('settles a call that another tab answered', async () => {
    const server = createServer()
    const { answer } = await server.call('git log')
    const { store, expectStatuses } = await openTab(server)
    await answer('deny', { reason: 'Not now' })
    await expectStatuses('denied')
    expect(store.list()[0].reason).toBe('Not now')
  })

  it("ends a call that a restarted server has forgotten, and leaves other backends' alone", async () => {
    const server = createServer()
    await server.call('git log')
    const { store, expectStatuses } = await openTab(server)
    act(
      () =>
        void store
          .openRun({ scope: 'turn', session: 'chat' })
          .ask([request('foreign')], async () => {}),
    )
    server.gate = createGate()
    await expectStatuses('unknown', 'pending')
  })

  it('delivers a Stop that was pressed offline', async () => {
    const server = createServer()
    const { result } = await server.call('git log')
    const { store } = await openTab(server)
    server.online = false
    act(() => store.openRun(store.list()[0]).close('cancelled'))
    await screen.findByText(/could not be reached/)
    server.online = true
    expect([(await act(() => result)).status, server.executed]).toEqual(['cancelled', []])
  })
})

describe('RulesPanel', () => {
  it("revokes one of the gate's rules, and offline says so and queues nothing", async () => {
    const server = createServer()
    await (await server.call('git log')).answer('allow_always')
    show(<RulesPanel {...server.source} />)
    const revoke = await screen.findByRole('button', {
      name: 'Revoke: terminal, git log …, in every chat',
    })
    server.online = false
    onlineManager.setOnline(false)
    fireEvent.click(revoke)
    await screen.findByText(/Not revoked/)
    server.online = true
    act(() => onlineManager.setOnline(true))
    await (
      await server.call('git log -1')
    ).result
    expect(server.executed).toHaveLength(2)
    revoke.focus()
    fireEvent.click(revoke)
    await screen.findByText(/Nothing is remembered/)
    expect(await server.gate.listRules({ user: 'u' })).toEqual([])
    expect(document.activeElement).toHaveAttribute('data-tool-confirm', 'rules')
  })

  describe('of a backend that is not the gate', () => {
    function showRules(...rules) {
      const fetch = async () => Response.json({ rules })
      show(<RulesPanel confirmUrl="/tool-confirm" fetch={fetch} session="chat" />)
    }

    it('shows one that has only words, and reads null as absent', async () => {
      const rule = { id: 'a', effect: 'allow', toolName: 'mail', covers: 'mail to Ada' }
      const parts = [{ kind: 'command', text: 'ls', folders: null }]
      const nulls = { session: null, server: null, times: null, createdAt: null }
      showRules(
        { ...rule, ...nulls, match: null },
        { ...rule, ...nulls, id: 'b', match: { parts, pinned: null } },
      )
      const [inWords, inParts] = await screen.findAllByRole('listitem')
      expect(inWords).toHaveTextContent(/mail to Ada.*Allowed.*every chat/)
      expect(inParts).toHaveTextContent(/“ls …”.*Allowed.*every chat/)
    })

    it('does not say that a rule no longer answers, where the backend matches in its own way', async () => {
      const match = { reach: 'command', keys: ['make deploy'], context: '{}' }
      showRules({ id: 'a', effect: 'allow', toolName: 'terminal', covers: 'make deploy …', match })
      expect(await screen.findByRole('listitem')).toHaveTextContent(/make deploy ….*Allowed/)
    })

    it('names the field that a rule lacks', async () => {
      const fetch = async () => Response.json({ rules: [{ id: 'a', covers: 'mail to Ada' }] })
      await expect(rulesGetter()({ confirmUrl: '/tool-confirm', fetch })).rejects.toThrow(
        'rules.0.effect is missing',
      )
    })
  })

  it('shows local rules with no query client', async () => {
    const store = createConfirmationStore()
    render(
      <ToolConfirmationProvider store={store}>
        <RulesPanel session="chat" />
      </ToolConfirmationProvider>,
    )
    await act(async () => {
      void store.openRun({ scope: 'turn', session: 'chat' }).ask([request('a')], async () => {})
      await store.decide(ref('a'), 'deny_session')
    })
    expect(screen.getByRole('listitem')).toHaveTextContent(/web_search.*Blocked.*in this chat/)
    screen.getByRole('button').focus()
    await act(async () => fireEvent.click(screen.getByRole('button')))
    expect(store.rules.list()).toEqual([])
    expect(document.activeElement).toHaveAttribute('data-tool-confirm', 'rules')
  })

  it('marks a migrated rule that no longer answers', () => {
    const match = { reach: 'command', keys: ['npm install'], context: '{}' }
    const rule = { id: 'a', effect: 'allow', toolName: 'sh', match, covers: '', createdAt: 1 }
    const stored = JSON.stringify({ version: 1, rules: [rule] })
    const storage = memoryStorage({ 'tool-confirm:rules:u': stored })
    show(<RulesPanel />, createConfirmationStore({ storage, user: 'u' }))
    expect(screen.getByRole('listitem')).toHaveTextContent(/npm install ….*No longer answers/)
    expect(screen.getByRole('listitem')).not.toHaveTextContent('Allowed')
  })

  it('says why stored rules are ignored', () => {
    const storage = memoryStorage({ 'tool-confirm:rules:u': '{"version":3}' })
    show(<RulesPanel />, createConfirmationStore({ storage, user: 'u' }))
    expect(screen.getByRole('alert')).toHaveTextContent('cannot be read')
  })
})

describe('AuditLog', () => {
  it('shows decision, execution and outcome apart, and the receipt', async () => {
    const server = createServer({ signingKey: (await generateKeyPair('Ed25519')).privateKey })
    const failing = await server.call('git fsck', {
      execute: () => Promise.reject(new Error('no')),
    })
    await failing.answer('allow')
    await failing.result
    await (await server.call('git push')).answer('deny', { reason: '<b>No</b>' })
    await (await server.call('git gc', { execute: () => new Promise(() => {}) })).answer('allow')
    await server.call('git pull')
    show(<AuditLog {...server.source} />)
    const items = await screen.findAllByRole('listitem')
    expect(items.map(({ textContent }) => textContent.replace(/^.*(?=Decision)/, ''))).toEqual([
      'DecisionWaiting for approvalExecutionNot startedOutcomeNone recorded',
      'DecisionAllowed by youExecutionStartedOutcomeNone recordedReceipt',
      'DecisionDenied by youExecutionNot startedOutcomeNone recorded<b>No</b>Receipt',
      'DecisionAllowed by youExecutionStartedOutcomeFailedReceipt',
    ])
    fireEvent.click(within(items[3]).getByRole('button'))
    expect(items[3]).toHaveTextContent(/eyJ[\w-]+\.eyJ/)
  })

  it('says which command it was, and which pattern decided', async () => {
    const server = createServer({ summarize: true, tools: { terminal: { deny: ['rm *'] } } })
    await server.call('rm notes.txt')
    show(<AuditLog {...server.source} />)
    expect(await screen.findByRole('listitem')).toHaveTextContent(
      /rm notes\.txt.*Denied by policy.*Policy: rm \*$/,
    )
  })

  it('words a call as its card does, as far as the summary goes', async () => {
    const inputSchema = { type: 'object', properties: { order_id: { title: 'Order' } } }
    const server = createServer({
      summarize: true,
      declare: { pay: { title: 'Pay', inputSchema } },
    })
    const run = server.gate.openRun({ user: 'u', session: 'chat' })
    const args = { order_id: 'A-1', cents: 4800, token: 'abc', note: 'So sorry. '.repeat(30) }
    await run.request({ toolName: 'pay', args })
    await run.request({ toolName: 'pay', args: { ...args, tip: 1, order_id: 'B-2' } })
    const fields = { cents: { currency: 'USD', divideBy: 100 } }
    const describeIt = ({ args: given }) =>
      given.order_id === 'A-1' ? { fields } : { title: given.tip ? 'With a tip' : 'No tip' }
    show(
      <ToolConfirmationProvider describe={describeIt} locale="en-US">
        <AuditLog {...server.source} />
      </ToolConfirmationProvider>,
    )
    const [second, first] = await screen.findAllByRole('listitem')
    expect(first).toHaveTextContent(
      /^Paypay.*Cents\$48\.00 4800OrderA-1Token\*{3}NoteSo sorry\..*…The log keeps only the start/,
    )
    expect(second).toHaveTextContent(/^Paypay.*OrderB-2/)
  })

  it.each([
    ['{"a":[1,{"b":"x\\…', { a: [1, { b: 'x…' }] }],
    ['{"a":"],","b":48…', { a: '],' }],
    ['{"a":1,"lo…', { a: 1 }],
    ['{"id":12345678901234567891}', undefined],
    ['git log…', undefined],
  ])('reads no more into the summary %s than it holds', (summary, args) => {
    expect(readSummary(summary)?.args).toEqual(args)
  })

  const logOf = (...events) => ({
    confirmUrl: 'http://127.0.0.1/tool-confirm',
    fetch: async () =>
      Response.json({
        events: events.map((event) => ({ at: 0, approvalId: 'a', toolName: 't', ...event })),
      }),
  })
  const rowTexts = async () =>
    (await screen.findAllByRole('listitem')).map((row) =>
      row.textContent.replace(/^.*(?=Decision)/, ''),
    )

  it.each([true, undefined])(
    'says that a call stopped during its start never ran',
    async (withdrawn) => {
      const why = { code: 'The turn was stopped.' }
      const log = logOf(
        { type: 'decided', status: 'cancelled', by: 'user', why, withdrawn },
        { type: 'execution_started' },
        { type: 'decided', status: 'allowed', by: 'user' },
      )
      show(<AuditLog {...log} />)
      await screen.findByText('The reply was stopped.')
      expect(await rowTexts()).toEqual([
        'DecisionAllowed by youExecutionNot startedOutcomeCancelledThe reply was stopped.',
      ])
    },
  )

  it('does not say that a call waits, long after its deadline', async () => {
    show(<AuditLog {...logOf({ type: 'requested', expiresAt: 1000 })} />)
    expect(await rowTexts()).toEqual(['DecisionExpiredExecutionNot startedOutcomeNone recorded'])
  })

  it('says where each rule holds, and that it was revoked', async () => {
    const server = createServer()
    await (await server.call('git log')).answer('allow_always')
    await (await server.call('git push')).answer('deny_session')
    const rules = await server.gate.listRules({ user: 'u' })
    for (const effect of ['allow', 'deny']) {
      const { id } = rules.find((rule) => rule.effect === effect)
      await server.source.fetch(`${server.source.confirmUrl}/rules/${id}`, { method: 'DELETE' })
    }
    show(<AuditLog {...server.source} />)
    expect(await rowTexts()).toEqual([
      expect.stringMatching(/^DecisionRevokedBlocks every terminal callin one chat · since /),
      expect.stringMatching(/^DecisionRevokedRule: git log …in every chat · since /),
      expect.stringMatching(
        /^DecisionDenied by you.*Blocks every terminal callin one chat · since /,
      ),
      expect.stringMatching(/^DecisionAllowed by you.*Rule: git log …in every chat · since /),
    ])
  })

  it('shows nothing of one person’s log after they sign out, or to the next', async () => {
    const server = createServer()
    await server.call('git log')
    const client = new QueryClient()
    const page = (user, fetch) => (
      <QueryClientProvider client={client}>
        <ToolConfirmationProvider>
          <AuditLog key={user} {...server.source} fetch={fetch} />
        </ToolConfirmationProvider>
      </QueryClientProvider>
    )
    const { rerender } = render(page('u', server.source.fetch))
    await screen.findByRole('listitem')
    const nobody = server.gate.handler({ authenticate: () => null })
    rerender(page('u', (url, init) => nobody(new Request(url, init))))
    await act(() => client.refetchQueries())
    expect(await screen.findByRole('alert')).toHaveTextContent('not signed in')
    expect(screen.queryByRole('listitem')).toBeNull()
    rerender(page('next', () => new Promise(() => {})))
    expect(screen.getByRole('group')).toHaveTextContent(/^Loading…$/)
  })

  it('and RulesPanel stay empty when the network fails after a sign-out', async () => {
    const server = createServer()
    await (await server.call('git log')).answer('allow_session')
    const client = new QueryClient()
    let send = server.source.fetch
    const source = { ...server.source, fetch: (url, init) => send(url, init) }
    render(
      <QueryClientProvider client={client}>
        <ToolConfirmationProvider>
          <AuditLog {...source} />
          <RulesPanel {...source} />
        </ToolConfirmationProvider>
      </QueryClientProvider>,
    )
    await waitFor(() => expect(screen.getAllByRole('list')).toHaveLength(2))
    const nobody = server.gate.handler({ authenticate: () => null })
    send = (url, init) => nobody(new Request(url, init))
    await act(() => client.refetchQueries())
    await waitFor(() => expect(screen.getAllByText(/not signed in/)).toHaveLength(2))
    send = () => Promise.reject(new TypeError('Failed to fetch'))
    await act(() => client.refetchQueries())
    await waitFor(() => expect(screen.queryAllByText(/not signed in/)).toEqual([]))
    expect(screen.queryAllByRole('listitem')).toHaveLength(0)
  })

  it('pages back to the oldest call', async () => {
    const server = createServer({ tools: { terminal: { mode: 'allow' } } })
    const terminal = server.gate.openRun({ user: 'u', session: 'chat' }).guard('terminal', () => {})
    for (let n = 0; n < 20; n++) await terminal({ n })
    show(<AuditLog {...server.source} />)
    fireEvent.click(await screen.findByRole('button', { name: 'Show older' }))
    await waitFor(() => expect(screen.getAllByRole('listitem')).toHaveLength(20))
  })
})
