import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  useWaitingAlert,
} from '../index.ts'
import { de } from '../locales/index.ts'
import { createGate, memoryStore } from '../server/index.ts'
import { ApprovalInbox, useApprovalSync } from './index.ts'

const REFUNDS = { refund: { approvers: ['finance'] } }

function createOffice(options = {}) {
  const gate = createGate({ tools: REFUNDS, ...options })
  const roles = { ana: [], bo: ['finance'], cy: ['finance'] }
  const office = { online: true, executed: [], roles, gate, requests: [] }
  const endpointOf = (user) => ({
    confirmUrl: 'http://127.0.0.1/tool-confirm',
    async fetch(url, init) {
      if (!office.online) throw new TypeError('Failed to fetch')
      office.requests.push(`${init.method} ${url.split('tool-confirm')[1]}`)
      const authenticate = () => roles[user] && { user, roles: roles[user] }
      return office.gate.handler({ authenticate })(new Request(url, init))
    },
  })
  async function ask(order) {
    const asked = Promise.withResolvers()
    const run = gate.openRun({ user: 'ana', session: 'chat', emit: asked.resolve })
    const result = run.guard('refund', () => office.executed.push(order))({ order })
    const { approval_id: approvalId } = await asked.promise
    const decideAs = (user, decision, reason) => {
      const actor = { user, roles: roles[user] }
      return gate.resolve({ user: 'ana', session: 'chat', approvalId, decision, reason, actor })
    }
    // The inbox is ordered by the millisecond.
    await new Promise((resolve) => setTimeout(resolve, 2))
    return { result, decideAs }
  }
  /** A refund that is left to a job. */
  async function request(order, runOptions = {}) {
    const run = office.gate.openRun({ user: 'ana', session: 'chat', ...runOptions })
    const call = { toolName: 'refund', args: { order } }
    const { approvalId } = await run.request(call)
    const key = { user: 'ana', session: 'chat', approvalId }
    const decideAs = (user, decision) =>
      office.gate.resolve({ ...key, decision, actor: { user, roles: roles[user] } })
    const runJob = (tool = () => office.executed.push(order)) =>
      run.consume({ ...call, approvalId }, tool)
    return { approvalId, key, scope: run.scope, decideAs, runJob }
  }
  return Object.assign(office, { endpointOf, ask, request })
}

function show(children) {
  const client = new QueryClient()
  render(<QueryClientProvider client={client}>{children}</QueryClientProvider>)
  /** Reads one list again, or all of them. */
  const refresh = (list?) =>
    act(() => client.refetchQueries({ predicate: ({ queryKey }) => !list || queryKey[2] === list }))
  return { refresh }
}

const press = (name, place = screen) => fireEvent.click(place.getByRole('button', { name }))
const orders = () => screen.queryAllByText(/^A-\d+$/).map(({ textContent }) => textContent)

test('shows who asked, when and what, links to the chat, and runs the tool once', async () => {
  const office = createOffice()
  const { result } = await office.ask('A-1')
  const chatUrl = ({ user, session }) => `/${user}/${session}`
  show(<ApprovalInbox {...office.endpointOf('bo')} chatUrl={chatUrl} />)
  expect(screen.getByText('Loading…')).toBeVisible()
  const item = await screen.findByRole('listitem')
  expect(item).toHaveTextContent(/Asked by ana.*\d{4}.*Refundrefund.*Order.*A-1/)
  expect(screen.getByRole('link', { name: 'Open the chat' })).toHaveAttribute('href', '/ana/chat')
  expect(screen.queryByText('Always allow')).toBeNull()
  press(/^Allow:/)
  press(/^Allow:/)
  await act(() => result)
  await within(item).findByText('Allowed by bo')
  expect(office.executed).toEqual(['A-1'])
  press('Clear 1 finished call')
  expect(screen.getByText('Nothing is waiting for your approval.')).toBeVisible()
})

test('denies with a reason, which the asker’s tool call gets', async () => {
  const office = createOffice()
  const { result } = await office.ask('A-1')
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await screen.findByRole('listitem')
  press(/^More/)
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'No receipt' } })
  press('Deny with this reason')
  expect((await act(() => result)).message).toContain('No receipt')
  await screen.findByText('Denied by bo')
  expect(office.executed).toEqual([])
})

test('a call that someone else decides ends in its place, and new ones join at the end', async () => {
  const office = createOffice()
  const first = await office.ask('A-1')
  await office.ask('A-2')
  const { refresh } = show(<ApprovalInbox {...office.endpointOf('bo')} />)
  const [item] = await screen.findAllByRole('listitem')
  await first.decideAs('cy', 'deny', 'A duplicate')
  await office.ask('A-3')
  await refresh()
  await waitFor(() => expect(item).toHaveTextContent(/Denied by cy.*A duplicate/))
  expect(orders()).toEqual(['A-1', 'A-2', 'A-3'])
})

test('an answer that comes second shows the decision that won', async () => {
  const office = createOffice()
  const { decideAs } = await office.ask('A-1')
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await screen.findByRole('listitem')
  await decideAs('cy', 'deny')
  press(/^Allow:/)
  await screen.findByText('Denied by cy')
  expect(office.executed).toEqual([])
})

test('says nothing of the tool where the reply to an answer has no record that it can read', async () => {
  const office = createOffice()
  await office.ask('A-1')
  const endpoint = office.endpointOf('bo')
  const reply = { resolved: false, status: 'allowed', approval: { id: 7 } }
  const fetch = async (url, init) =>
    init.method === 'POST' ? Response.json(reply, { status: 409 }) : endpoint.fetch(url, init)
  show(<ApprovalInbox {...endpoint} fetch={fetch} />)
  const item = await screen.findByRole('listitem')
  press(/^Allow:/)
  await within(item).findByText('Allowed')
  expect(item).not.toHaveTextContent('The tool')
})

test.each(['inbox', 'requests'])(
  'a sign-out that %s learns of still hides all when the network fails',
  async (list) => {
    const office = createOffice()
    await office.ask('A-1')
    const { refresh } = show(<ApprovalInbox {...office.endpointOf('bo')} />)
    await screen.findByRole('listitem')
    delete office.roles.bo
    await refresh(list)
    await screen.findByText(/not signed in/)
    office.online = false
    await refresh()
    await waitFor(() => expect(screen.getByRole('alert')).not.toHaveTextContent('not signed in'))
    expect(orders()).toEqual([])
    office.online = true
    office.roles.bo = ['finance']
    await refresh()
    await waitFor(() => expect(orders()).toEqual(['A-1']))
  },
)

test('whoever signs in next sees none of the last person’s decisions', async () => {
  const office = createOffice()
  await (await office.ask('A-1')).decideAs('bo', 'deny')
  let user = 'bo'
  const fetch = (url, init) => office.endpointOf(user).fetch(url, init)
  const { refresh } = show(<ApprovalInbox {...office.endpointOf(user)} fetch={fetch} />)
  await screen.findByText('Denied by bo')
  user = 'nobody'
  await refresh('inbox')
  await screen.findByText(/not signed in/)
  office.roles.di = []
  user = 'di'
  await refresh('inbox')
  await screen.findByText('Nothing is waiting for your approval.')
  expect(screen.queryByText('Denied by bo')).toBeNull()
})

test('pages, oldest first', async () => {
  const office = createOffice()
  const all = Array.from({ length: 22 }, (_, n) => `A-${n}`)
  for (const order of all) await office.ask(order)
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await waitFor(() => expect(orders()).toHaveLength(20))
  expect(document.title).toMatch(/^\(20\+\)/)
  fireEvent.click(screen.getByText('Show more'))
  await waitFor(() => expect(orders()).toEqual(all))
  expect(screen.queryByText('Show more')).toBeNull()
  expect(document.title).toMatch(/^\(22\)/)
})

test('says in the provider’s language that it failed, and stays out of that provider’s store', async () => {
  const office = createOffice()
  await office.ask('A-1')
  office.online = false
  const store = createConfirmationStore()
  show(
    <ToolConfirmationProvider store={store} labels={de} locale="de">
      <ApprovalInbox {...office.endpointOf('bo')} />
    </ToolConfirmationProvider>,
  )
  expect((await screen.findByRole('alert')).textContent).toBe(
    'Das konnte nicht geladen werden. Der Server ist nicht erreichbar.',
  )
  office.online = true
  press('Erneut versuchen')
  expect(await screen.findByRole('listitem')).toHaveTextContent(/Angefragt von ana\d\d\.\d\d\./)
  expect(store.list()).toEqual([])
})

function moveClock(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms })
  onTestFinished(() => void vi.useRealTimers())
}

const expectText = (element, text) => waitFor(() => expect(element).toHaveTextContent(text))

test('a link shows its one call, decides nothing by opening, and follows the allow to its end', async () => {
  const office = createOffice()
  await office.request('A-1')
  const { approvalId, runJob } = await office.request('A-2')
  const { refresh } = show(
    <ApprovalInbox {...office.endpointOf('bo')} approvalId={` ${approvalId}\n`} />,
  )
  const item = await screen.findByRole('listitem')
  await refresh()
  expect(item).toHaveTextContent(/Asked by ana.*A-2.*Open until/)
  expect(new Set(office.requests)).toEqual(new Set([`GET /inbox/${approvalId}`]))
  press(/^Allow:/)
  await expectText(item, /Allowed by bo.*The tool has not run yet/)
  const tool = Promise.withResolvers()
  const job = runJob(() => (office.executed.push('A-2'), tool.promise))
  await waitFor(() => expect(office.executed).toHaveLength(1))
  await refresh()
  await expectText(item, 'The tool is running.')
  tool.resolve()
  await job
  await refresh()
  await expectText(item, /Allowed by bo.*The tool ran\.$/)
  expect(office.executed).toEqual(['A-2'])
})

test.each([
  ['is unknown', 'bo', () => 'made-up', /^This request no longer exists, or it is not yours/],
  ['is only dots', 'bo', () => '..', /^This request no longer exists/],
  ['is too long', 'bo', () => 'x'.repeat(2000), /^This request no longer exists/],
  [
    'is not theirs',
    'di',
    (id) => id,
    /^This request no longer exists, or it is not yours[^]{0,12}$/,
  ],
  ['needs a sign-in', 'nobody', (id) => id, /^This could not be loaded. You are not signed in/],
  ['is decided', 'bo', (id) => id, /^This request is closed.*Denied by cy.*did not run/],
])('a link to a call that %s says so in plain words', async (_, user, idOf, text) => {
  const office = createOffice()
  office.roles.di = ['support']
  const { approvalId, decideAs } = await office.request('A-1')
  await decideAs('cy', 'deny')
  show(<ApprovalInbox {...office.endpointOf(user)} approvalId={idOf(approvalId)} />)
  await expectText(screen.getByRole('group', { name: 'Approval inbox' }), text)
  expect(document.querySelector('[data-choice]')).toBeNull()
})

test('recent decisions say what became of each call, newest first', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => void vi.restoreAllMocks())
  const store = memoryStore()
  const office = createOffice({ store })
  const allowed = async (order) => {
    const call = await office.request(order)
    moveClock(10)
    await call.decideAs('cy', 'allow')
    return call
  }
  await (await allowed('A-1')).runJob()
  await (await allowed('A-2')).runJob(() => Promise.reject(new Error('The bank is down')))
  await office.gate.stop({ user: 'ana', session: 'chat', scope: (await allowed('A-3')).scope })
  void (await allowed('A-4')).runJob(() => new Promise(() => office.executed.push('A-4')))
  await waitFor(() => expect(office.executed).toContain('A-4'))
  // The process that runs it is gone, and its lease has lapsed.
  office.gate = createGate({ store, tools: REFUNDS })
  moveClock(60_000)
  await (await office.request('A-5')).decideAs('ana', 'deny')
  moveClock(10)
  await office.gate.cancel((await office.request('A-6')).key)

  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await screen.findByRole('heading', { name: 'Recent decisions' })
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual(
    [
      /A-6.*Withdrawn by ana.*The tool did not run\.$/,
      /A-5.*Withdrawn by anaThe tool did not run\.$/,
      /A-4.*Allowed by cyThe tool may have run\.$/,
      /A-3.*Allowed by cy.*stopped.*The tool did not run\.$/,
      /A-2.*Allowed by cyThe tool failed\.$/,
      /A-1.*Allowed by cyThe tool ran\.$/,
    ].map((text) => expect.stringMatching(text)),
  )
})

test.each([
  [false, /Refund\w*Denied/],
  [undefined, /^[^{]*A-1[^{]*\*{3}[^{]*…DetailsDenied/],
  [true, /^[^{]*A-1[^{]*\*{3}[^{]*…DetailsDenied/],
  [() => 'Order A-1, in words', /Order A-1, in wordsDenied/],
])('with summarize: %s, a decision shows no JSON of a long call', async (summarize, text) => {
  const office = createOffice({ summarize })
  const chat = { user: 'ana', session: 'chat' }
  const args = { order: 'A-1', password: 'hunter2', note: 'Say "sorry","twice". '.repeat(20) }
  const { approvalId } = await office.gate.openRun(chat).request({ toolName: 'refund', args })
  await office.gate.resolve({
    ...chat,
    approvalId,
    decision: 'deny',
    actor: { user: 'cy', roles: ['finance'] },
  })
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  expect(await screen.findByRole('listitem')).toHaveTextContent(text)
})

test('a link to one’s own ordinary call takes a plain Allow or Deny', async () => {
  const office = createOffice({ editable: true })
  const run = office.gate.openRun({ user: 'ana', session: 'nightly' })
  const call = { toolName: 'archive_order', args: { order: 'A-1' } }
  const { approvalId } = await run.request(call)
  show(<ApprovalInbox {...office.endpointOf('ana')} approvalId={approvalId} />)
  const item = await screen.findByRole('listitem')
  expect(item).not.toHaveTextContent(/Always|Edit|Change/)
  press(/^Allow:/)
  await expectText(item, /Allowed by you.*has not run yet/)
  await run.consume({ ...call, approvalId }, () => office.executed.push('A-1'))
  expect(office.executed).toEqual(['A-1'])
})

test('the asker withdraws in their own inbox, and the approver reads who did', async () => {
  const office = createOffice()
  const { runJob } = await office.request('A-1')
  const { refresh } = show(
    ['ana', 'bo'].map((user) => <ApprovalInbox key={user} {...office.endpointOf(user)} />),
  )
  const [anas, bos] = screen.getAllByRole('group', { name: 'Approval inbox' })
  await expectText(anas, /Nothing is waiting.*Your requestsAsked by you.*A-1.*approval by finance/)
  await expectText(bos, 'A-1')
  press(/^Withdraw/, within(anas))
  await within(anas).findByText('Withdrawn')
  press(/^Allow:/, within(bos))
  await expectText(bos, /Withdrawn by ana.*did not run.*Your answer changed nothing/)
  await runJob()
  expect(office.executed).toEqual([])
  await refresh()
  expect(screen.getAllByRole('listitem')).toHaveLength(2)
  press('Clear 1 finished call', within(bos))
  await expectText(bos, /Nothing is waiting.*Recent decisions.*Withdrawn by ana/)
})

test('an answer from someone who has lost the role is refused, and the call comes back with the role', async () => {
  const office = createOffice()
  const { runJob } = await office.request('A-1')
  const { refresh } = show(<ApprovalInbox {...office.endpointOf('bo')} />)
  const item = await screen.findByRole('listitem')
  office.roles.bo = []
  press(/^Allow:/)
  await expectText(item, /not yours to decide\.Your answer changed nothing\.$/)
  await runJob()
  expect(office.executed).toEqual([])
  await refresh()
  await waitFor(() => expect(item).toBeVisible())
  office.roles.bo = ['finance']
  await refresh()
  await screen.findByRole('button', { name: /^Allow:/ })
})

test('3,000 expired calls ahead of a live one do not hide it, even in a store that lists them', async () => {
  const inner = memoryStore()
  const inbox = (query) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(0)
    const page = inner.inbox(query)
    now.mockRestore()
    return page
  }
  const office = createOffice({ store: { ...inner, inbox } })
  for (let n = 0; n < 3000; n++)
    await office.request('old', { user: `user ${n}`, timeoutMs: 60_000 })
  moveClock(120_000)
  await office.request('A-1')
  const seen = new Set()
  const observer = new MutationObserver(() =>
    seen.add(document.body.textContent.includes('Nothing is')),
  )
  observer.observe(document.body, { subtree: true, childList: true, characterData: true })
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await screen.findByRole('button', { name: /^Allow:/ }, { timeout: 20_000 })
  observer.disconnect()
  expect([...seen]).toEqual([false])
})

test('the title counts what waits for the person, together with a chat on the same page', async () => {
  const office = createOffice()
  const first = await office.request('A-1')
  await office.request('A-2')
  await office.request('own', { user: 'bo' })
  document.title = 'Shop'
  const store = createConfirmationStore()
  const Alert = () => (useWaitingAlert(), null)
  const { refresh } = show(
    <ToolConfirmationProvider store={store}>
      <Alert />
      <ApprovalInbox {...office.endpointOf('bo')} />
      <ApprovalInbox {...office.endpointOf('cy')} titleCount={false} />
    </ToolConfirmationProvider>,
  )
  await waitFor(() => expect(document.title).toBe('(2) Shop'))
  const call = { approvalId: 'a', toolName: 'job', args: {} }
  act(() => void store.openRun({ scope: 'turn' }).ask([call], async () => {}))
  expect(document.title).toBe('(3) Shop')
  await first.decideAs('cy', 'deny')
  await refresh()
  await waitFor(() => expect(document.title).toBe('(2) Shop'))
  cleanup()
  expect(document.title).toBe('Shop')
})

function AskersPage({ store, endpoint }) {
  useApprovalSync({ ...endpoint, store, session: 'chat', intervalMs: 20 })
  useWaitingAlert()
  return <PendingApprovals />
}

async function openAskersPage(office) {
  document.title = 'Chat'
  const store = createConfirmationStore()
  show(
    <ToolConfirmationProvider store={store}>
      <AskersPage store={store} endpoint={office.endpointOf('ana')} />
    </ToolConfirmationProvider>,
  )
  return screen.findByRole('group', { name: /^Waiting for approval by finance/ })
}

test('the asker is told whom the call waits for, is asked for nothing, and learns who decided', async () => {
  const office = createOffice()
  const { decideAs } = await office.ask('A-1')
  const card = await openAskersPage(office)
  expect(
    screen.getAllByRole('button').map(({ textContent, title }) => textContent || title),
  ).toEqual(['Raw JSON', 'Withdraw'])
  expect(document.title).toBe('Chat')
  await decideAs('bo', 'deny', 'Too late')
  await vi.waitFor(() => expect(card).toHaveTextContent(/Denied by bo.*Too late/))
})

test('the asker’s card says that a tool may have run, once the process that ran it is gone', async () => {
  const store = memoryStore()
  const office = createOffice({ store })
  const { decideAs, runJob } = await office.request('A-1')
  const card = await openAskersPage(office)
  await decideAs('bo', 'allow')
  void runJob(() => new Promise(() => office.executed.push('A-1')))
  await waitFor(() => expect(office.executed).toHaveLength(1))
  office.gate = createGate({ store, tools: REFUNDS })
  moveClock(60_000)
  await expectText(card, 'Allowed by boThe tool may have run.')
})

test('the asker withdraws, and nothing runs', async () => {
  const office = createOffice()
  const { result } = await office.ask('A-1')
  await openAskersPage(office)
  press(/^Withdraw/)
  await screen.findByText('Withdrawn')
  expect([(await result).status, office.executed]).toEqual(['denied', []])
})
