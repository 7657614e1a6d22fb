import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  useWaitingAlert,
} from '../index.ts'
import { de } from '../locales/index.ts'
import { createGate } from '../server/index.ts'
import { ApprovalInbox, useApprovalSync } from './index.ts'

function createOffice() {
  const gate = createGate({ tools: { refund: { approvers: ['finance'] } } })
  const roles = { ana: [], bo: ['finance'], cy: ['finance'] }
  const office = { online: true, executed: [], roles }
  const endpointOf = (user) => ({
    confirmUrl: 'http://127.0.0.1/tool-confirm',
    async fetch(url, init) {
      if (!office.online) throw new TypeError('Failed to fetch')
      const authenticate = () => ({ user, roles: roles[user] })
      return gate.handler({ authenticate })(new Request(url, init))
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
  return Object.assign(office, { endpointOf, ask })
}

function show(children) {
  const client = new QueryClient()
  render(<QueryClientProvider client={client}>{children}</QueryClientProvider>)
  return { refresh: () => act(() => client.refetchQueries()) }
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

test('pages, oldest first', async () => {
  const office = createOffice()
  const all = Array.from({ length: 22 }, (_, n) => `A-${n}`)
  for (const order of all) await office.ask(order)
  show(<ApprovalInbox {...office.endpointOf('bo')} />)
  await waitFor(() => expect(orders()).toHaveLength(20))
  fireEvent.click(screen.getByText('Show more'))
  await waitFor(() => expect(orders()).toEqual(all))
  expect(screen.queryByText('Show more')).toBeNull()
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

test('the asker withdraws, and nothing runs', async () => {
  const office = createOffice()
  const { result } = await office.ask('A-1')
  await openAskersPage(office)
  press(/^Withdraw/)
  await screen.findByText('Withdrawn')
  expect([(await result).status, office.executed]).toEqual(['denied', []])
})
