import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, it, onTestFinished } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { flush } from '../../../test/store-helpers.ts'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from '../../index.ts'
import { de } from '../../locales/index.ts'
import { AuditLog, RulesPanel, useApprovalSync } from '../../query/index.ts'
import { createGate } from '../../server/index.ts'

const ARGS = { order_id: 'A-1', amount_cents: 1200, method: 'card' }
const declaration = { inputSchema: { properties: { order_id: { title: 'Order' } } } }
const describe = () => ({
  fields: { amount_cents: { label: 'Amount', currency: 'USD', divideBy: 100 } },
})
const refund = (approvalId, more = {}) => ({
  approvalId,
  toolName: 'refund',
  args: { ...ARGS, ...more },
  declaration,
})
const RULE = 'calls with “Amount” up to $50.00 (5000), any “Order” and the same “Method”'

const cards = ['a', 'b', 'c'].map((id) => (
  <ToolConfirmationControls key={id} scope={scope} approvalId={id} />
))
const page = (props = {}) => setUp(cards, { describe, locale: 'en-US', ...props })
const select = (label, option) => userEvent.selectOptions(screen.getByLabelText(label), option)
const optionsOf = (label) => [...screen.getByLabelText(label).options].map(({ text }) => text)

async function openPicker(name = /^Change/) {
  await userEvent.click(await screen.findByRole('button', { name }))
  await waitFor(() => expect(document.querySelector('fieldset')).toBeTruthy())
}

async function pickUpTo50(rule = RULE) {
  await openPicker()
  await select('Order', 'is anything')
  await select('Amount', 'is at most')
  await userEvent.clear(screen.getByLabelText('Limit for Amount'))
  await userEvent.keyboard('50')
  await select('How often', '2 more times')
  expect(document.body).toHaveTextContent(`This rule covers ${rule} in this chat.`)
  await userEvent.click(button(/^Allow and remember/))
}

it('saves a rule without a gate, and a call that it misses says why and starts from it', async () => {
  const { ask, sent, store } = page()
  await ask(refund('a'))
  await pickUpTo50()
  await ask(refund('b', { order_id: 'B-2', amount_cents: 5000 }))
  await act(flush)
  await ask(refund('c', { amount_cents: 5001 }))
  expect(sent()).toEqual(['a allow_session', 'b allow_once'])
  expect(panel('b')).toHaveTextContent(`Rule: ${RULE}in this chat · since`)
  expect(panel('b')).toHaveTextContent('1 time left')
  expect(within(panel('b')).getByText('Revoke')).toHaveAccessibleName(`Revoke: ${RULE}`)
  expect(panel('c')).toHaveTextContent('This call differs from your rule in “Amount”.')

  await openPicker()
  expect(screen.getByLabelText('Order')).toHaveDisplayValue('is anything')
  expect(panel('c')).toHaveTextContent('“Amount” is $50.01, which is above the limit.')
  expect(panel('c')).toHaveTextContent('Your other rules stay')
  await userEvent.clear(screen.getByLabelText('Limit for Amount'))
  await userEvent.click(button(/^Allow and remember/))
  expect(screen.getByLabelText('Limit for Amount')).toHaveAccessibleDescription(/Enter a number/)
  await userEvent.type(screen.getByLabelText('Limit for Amount'), '79.99')
  expect(panel('c')).not.toHaveTextContent('above the limit')
  await userEvent.click(button(/^Allow and remember/))
  expect(store.rules.list().at(-1)).toMatchObject({
    times: 1,
    match: { picked: { upTo: { amount_cents: 7999 } } },
  })
})

it('a card, the rules panel and the audit log word a rule of the gate alike', async () => {
  const gate = createGate({ declare: { refund: declaration } })
  onTestFinished(() => gate.close())
  const handle = gate.handler({ authenticate: () => 'ana' })
  const source = {
    confirmUrl: 'http://127.0.0.1/tool-confirm',
    fetch: (url, init) => handle(new Request(url, { ...init, signal: undefined })),
  }
  const store = createConfirmationStore()
  function Page() {
    useApprovalSync({ ...source, store, session: 'chat' })
    return (
      <>
        <PendingApprovals />
        <RulesPanel {...source} session="chat" />
        <AuditLog {...source} />
      </>
    )
  }
  const args = { ...ARGS, currency: 'USD' }
  await gate.openRun({ user: 'ana', session: 'chat' }).request({ toolName: 'refund', args })
  // It reads a free argument, a pinned one, a missing one and the currency.
  let titleOf = ({ order_id, method, tip }) => `${order_id.trim()} to ${method} ${tip ?? ''}`
  const readsArguments = (call) => ({
    title: titleOf(call.args),
    fields: { amount_cents: { label: 'Amount', currency: call.args.currency, divideBy: 100 } },
  })
  const rule = `${RULE} and “Currency”`
  render(
    <QueryClientProvider client={new QueryClient()}>
      <ToolConfirmationProvider store={store} describe={readsArguments} locale="en-US">
        <Page />
      </ToolConfirmationProvider>
    </QueryClientProvider>,
  )
  await pickUpTo50(rule)
  const date = new Date().toLocaleDateString('en-US', { dateStyle: 'medium' })
  for (const [place, chat] of [
    ['controls', 'this'],
    ['rules', 'this'],
    ['audit', 'one'],
  ]) {
    await waitFor(() => {
      const shown = document.querySelector(`[data-tool-confirm="${place}"]`)
      expect(shown).toHaveTextContent(rule)
      expect(shown).toHaveTextContent(`in ${chat} chat · since ${date} · 2 times left`)
    })
  }

  // The log itself keeps the currency, so that its words outlast the rule.
  titleOf = ({ order_id }) => order_id
  await userEvent.click(screen.getAllByRole('button', { name: /^Revoke/ })[0])
  const log = document.querySelector('[data-tool-confirm="audit"]')
  await waitFor(() => expect(within(log).getAllByText(`Rule: ${rule}`)).toHaveLength(2))
})

it("works by keyboard, with the host's buttons, and Escape gives focus back", async () => {
  const Button = ({ intent, ...props }) => <button {...props} data-own={intent} />
  const { ask, send } = page({ slots: { Button } })
  await ask(refund('a'))
  const change = button(/^Change/)
  change.focus()
  await userEvent.keyboard('{Enter}')
  await screen.findByLabelText('Which calls')
  await userEvent.tab()
  expect(screen.getByLabelText('Which calls')).toHaveFocus()
  await userEvent.keyboard('{Escape}')
  expect([document.activeElement, change.ariaExpanded]).toEqual([change, 'false'])
  await userEvent.keyboard('{Enter}{Tab}{Tab}{Tab}{Tab}{Tab}{Tab}')
  expect([document.activeElement.dataset.own, change.dataset.own]).toEqual(['primary', 'quiet'])
  await userEvent.keyboard('{Enter}')
  expect(send.mock.calls[0][0]).toEqual([
    { approvalId: 'a', choice: expect.objectContaining({ id: 'allow_session' }) },
  ])
})

it('while it is open, one button stands out, and only its rule is worded or can be saved', async () => {
  const { ask, sent } = page()
  await ask(refund('a'))
  const prominent = () =>
    [...document.querySelectorAll('.tc-primary')].map((one) => one.textContent)
  await openPicker()
  await select('How often', '2 more times')
  expect(prominent()).toEqual(['Allow and remember'])
  expect(panel('a').textContent.match(/(Always allow|This rule) covers/g)).toEqual([
    'This rule covers',
  ])
  await userEvent.click(choice('a', 'allow_session'))
  expect(sent()).toEqual([])
  await userEvent.click(button('Cancel'))
  expect(prominent()).toEqual(['Allow'])
  expect(panel('a')).toHaveTextContent('Always allow covers')
  await userEvent.click(choice('a', 'allow_session'))
  expect(sent()).toEqual(['a allow_session'])
})

it.each([
  [command('a'), /runs commands or code/],
  [{ ...refund('a'), toolName: 'delete_order' }, /hard to undo/],
])('warns in words once %j is widened', async (request, warning) => {
  const { ask } = page()
  await ask(request)
  await openPicker()
  expect(screen.queryByText(warning)).toBeNull()
  await select('Which calls', 'any call to this tool')
  expect(screen.getByText(warning)).toBeVisible()
})

it('rows that are left alone keep links out of a mail, and pinning them all is exact', async () => {
  const { ask, send } = page()
  const mail = (approvalId, to) => ({
    approvalId,
    toolName: 'send_email',
    args: { to, body: 'Hello there' },
  })
  await ask(mail('a', 'a@b.example'))
  await openPicker()
  await userEvent.click(button(/^Allow and remember/))
  await ask(mail('b', 'c@d.example'))
  await openPicker()
  await select('Body', 'is this value')
  await userEvent.click(button(/^Allow and remember/))
  expect(send.mock.calls.map(([[{ reach }]]) => reach)).toEqual([undefined, 'exact'])
})

it("offers nothing wider than the host's reach, and no Change where a server takes no pick", async () => {
  const { ask } = page()
  const choices = [{ id: 'allow_session', effect: 'allow', remember: 'session', covers: 'x' }]
  await ask({ ...refund('a'), choices, picks: { only: ['method'] } })
  await ask({ ...refund('b'), choices })
  expect(within(panel('b')).queryByRole('button', { name: /^Change/ })).toBeNull()
  await openPicker()
  expect(optionsOf('Which calls')).toEqual(['as suggested', 'those that fit below'])
  await select('Which calls', 'those that fit below')
  expect(['Amount', 'Method'].map((label) => optionsOf(label).length)).toEqual([1, 2])
})

it('a staged pick stays in view, and a refusal is worded in the language of the page', async () => {
  const { ask, store } = page({ labels: de, locale: 'de' })
  await ask(refund('a'), refund('b', { method: 'cash' }))
  const decide = (reach) =>
    act(() => store.decide({ scope, approvalId: 'a' }, 'allow_session', { reach }))
  await decide({ any: ['nope'] })
  expect(panel('a')).toHaveTextContent('Dieser Aufruf enthält nichts mit dem Namen „nope“.')
  await decide({ any: ['order_id'] })
  expect(await screen.findByLabelText('Order')).toBeDisabled()
  expect(panel('a')).toHaveTextContent('beliebigem Wert für „Order“')
  expect(panel('a')).not.toHaveTextContent('genau denselben')
})
