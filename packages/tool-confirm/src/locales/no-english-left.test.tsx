import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, screen } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { describe, expect, test } from 'vitest'
import { button, choice, command, panel, scope, setUp } from '../../test/react-kit.tsx'
import { codexAdapter } from '../adapters/codex/index.ts'
import { ToolCard } from '../cards/index.ts'
import { answerError } from '../client/errors.ts'
import { createConfirmationStore, PendingApprovals, ToolConfirmationControls } from '../index.ts'
import { AuditLog, RulesPanel } from '../query/index.ts'
import { createGate, type GateOptions } from '../server/index.ts'
import { de } from './index.ts'

const german = { labels: de, locale: 'de' }
const controls = <ToolConfirmationControls scope={scope} approvalId="a" />
const owner = { user: 'ana', session: 'chat' }

async function askGate(options: GateOptions, args: object = { command: 'ls' }) {
  const gate = createGate(options)
  const state = await gate.openRun(owner).request({ toolName: 'terminal', args })
  const handler = gate.handler({ authenticate: () => ({ user: owner.user }) })
  const fetch = async (url, init?) => handler(new Request(new URL(url, 'http://localhost'), init))
  return { state, fetch }
}

describe('Codex', () => {
  async function askCodex(method: string, params: object) {
    const { run } = setUp(<PendingApprovals />, german)
    const request = { id: 1, method, params: { itemId: 'i', ...params } }
    await act(async () => void codexAdapter(run).request(request))
  }

  test('a file change is in German, apart from the agent’s reason', async () => {
    await askCodex('item/fileChange/requestApproval', { reason: 'Tidy up.' })
    await user.click(button(/^Mehr/))
    expect(button(/^Ablehnen und stoppen/)).toBeVisible()
    expect(document.body).toHaveTextContent(/Codex hat nicht angegeben.* Tidy up\./)
  })

  test('so is the grant for one turn', async () => {
    await askCodex('item/permissions/requestApproval', { permissions: { network: true } })
    expect(button(/^Für diese Runde erlauben/)).toBeVisible()
  })
})

test('an agent’s option keeps its name, though the kit has a label with the same words', async () => {
  const choices = [{ id: 'x', effect: 'deny', label: 'Deny and stop' } as const]
  await setUp(controls, german).ask(command('a', 'ls', { choices }))
  expect(choice('a', 'x')).toHaveTextContent('Deny and stop')
})

describe('a reason', () => {
  const DENIES = { tools: { terminal: { mode: 'deny' } } } as const

  test.each<[GateOptions, string]>([
    [DENIES, 'Diese App erlaubt dieses Tool nicht.'],
    [{ review: () => ({ effect: 'deny' }) }, 'Die App hat diesen Aufruf geprüft und abgelehnt.'],
    [{ review: () => JSON.parse('{') }, de['The review failed:']],
    [{ review: () => ({ effect: 'deny', message: 'Not on Fridays.' }) }, 'Not on Fridays.'],
  ])('from a real gate shows on the record: %#', async (options, shown) => {
    const { by, reason, why } = (await askGate(options)).state
    const outcome = { status: 'denied', by, reason, why } as const
    await setUp(controls, german).ask(command('a', 'ls', { outcome }))
    expect(screen.getByText(shown)).toBeVisible()
  })

  test('is translated in the audit log', async () => {
    const { fetch } = await askGate(DENIES)
    setUp(
      <QueryClientProvider client={new QueryClient()}>
        <AuditLog confirmUrl="/tool-confirm" fetch={fetch} />
      </QueryClientProvider>,
      german,
    )
    expect(await screen.findByText(de["The server's policy denies this tool."])).toBeVisible()
  })

  test('is translated where a card shows it in place of a result', async () => {
    const { message: result, why } = (await askGate(DENIES)).state
    const call = { type: 'tool', toolCallId: 'c', toolName: 'terminal', args: {} } as const
    setUp(<ToolCard scope={scope} part={{ ...call, state: 'not-run', result, why }} />, german)
    expect(document.body).toHaveTextContent(/Nicht ausgeführt.*erlaubt dieses Tool nicht\.$/)
  })

  const why = { code: 'The reason is longer than {limit}.', values: { limit: '9' } }
  test.each([
    ['in plain English', why, {}, 'Your reason is too long. Use at most 9 characters.'],
    ['in a host’s words', why, { [why.code]: 'Under {limit}!' }, 'Under 9!'],
    ['as it came, if its code is unknown', { code: 'constructor' }, {}, 'As it came.'],
    ['as it came, if it has no code', undefined, de, 'As it came.'],
  ])('shows %s', async (_how, given, labels, shown) => {
    const outcome = { status: 'cancelled', reason: 'As it came.', why: given } as const
    await setUp(controls, { labels }).ask(command('a', 'ls', { outcome }))
    expect(await screen.findByText(shown)).toBeVisible()
  })

  test('that a person typed is never translated', async () => {
    const outcome = { status: 'denied', by: 'user', reason: 'The review denied it.' } as const
    await setUp(controls, german).ask(command('a', 'ls', { outcome }))
    expect(panel('a')).toHaveTextContent('The review denied it.')
  })
})

test('a real gate’s refusal is in German, apart from the host’s own message', async () => {
  const validate = () => 'Stay in the project.'
  const { state, fetch } = await askGate({ tools: { terminal: { validate } } })
  const answer = { session_id: 'chat', approval_id: state.approvalId, decision: 'allow_once' }
  const response = await fetch('/tool-confirm', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...answer, edited_args: { command: 'ls /' } }),
  })
  const { ask, send } = setUp(controls, german)
  send.mockRejectedValueOnce(answerError({ status: response.status, body: await response.json() }))
  await ask(command('a'))
  await user.click(choice('a', 'allow_once'))
  expect(screen.getByRole('alert').textContent).toBe(
    `${de.refused} Ihre Änderungen sind ungültig: Stay in the project.`,
  )
})

describe('a real gate’s refusal stands at its field', () => {
  const qty = { type: 'integer', title: 'Menge', maximum: 5 }
  const items = { type: 'array', items: { properties: { qty }, required: ['qty'] } }
  const declare = { terminal: { inputSchema: { type: 'object', properties: { items } } } }

  async function waitingCall(args) {
    const limits = { reasonLength: 9 }
    const { state, fetch } = await askGate({ declare, editable: true, limits }, args)
    const { ask, send } = setUp(controls, german)
    send.mockImplementation(async ([answer]) => {
      const {
        choice: { id: decision },
        reason,
        editedArgs: edited_args,
      } = answer!
      const call = { session_id: 'chat', approval_id: state.approvalId }
      const response = await fetch('/tool-confirm', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...call, decision, reason, edited_args }),
      })
      if (!response.ok) throw answerError({ status: response.status, body: await response.json() })
    })
    const accepts = { reason: true, editedArgs: true }
    await ask(command('a', '', { args, accepts, declaration: state.declaration }))
  }

  async function append(text: string) {
    await user.click(button(/^Bearbeiten/))
    const box = await screen.findByLabelText('Items 1, Menge')
    await user.type(box, text)
    await user.click(button('Mit diesen Änderungen erlauben'))
    return box
  }

  test('for an edit, which Cancel then discards', async () => {
    await waitingCall({ items: [{ qty: 1 }] })
    const box = await append('7')
    expect(await screen.findByRole('alert')).toHaveTextContent(/^Der Wert darf höchstens 5 sein\.$/)
    expect(box).toHaveAccessibleDescription('Der Wert darf höchstens 5 sein.')
    expect(box).toHaveFocus()
    await user.click(button('Abbrechen'))
    expect(panel('a')).not.toHaveTextContent(/17|höchstens/)
  })

  test('or names a field that is missing', async () => {
    await waitingCall({ items: [{ qty: 1 }, {}] })
    await append('{Backspace}2')
    expect(await screen.findByRole('alert')).toHaveTextContent(
      `Menge: ${de['This needs a value.']}`,
    )
  })

  test('for a reason that is too long', async () => {
    await waitingCall({})
    await user.click(button(/^Mehr/))
    await user.type(screen.getByRole('textbox'), 'Viel zu teuer')
    await user.click(choice('a', 'deny_once'))
    const text = 'Ihr Grund ist zu lang. Verwenden Sie höchstens 9 Zeichen.'
    expect((await screen.findByRole('alert')).textContent).toBe(text)
    expect(screen.getByRole('textbox')).toHaveAccessibleDescription(text)
  })
})

describe('the browser’s own detail', () => {
  test('about JSON is left out', async () => {
    const { ask } = setUp(controls, german)
    await ask(command('a', 'ls', { accepts: { editedArgs: true } }))
    await user.click(button(/^Bearbeiten/))
    await user.click(await screen.findByText('Als JSON bearbeiten'))
    await user.type(screen.getByRole('textbox', { name: de.argumentsJson as string }), ',')
    await user.click(button('Mit diesen Änderungen erlauben'))
    expect(screen.getByRole('alert').textContent).toBe(de.invalidJson)
  })

  async function rulesIn(storage: Pick<Storage, 'getItem' | 'setItem'>) {
    const store = createConfirmationStore({ storage, user: 'ana' })
    setUp(<RulesPanel />, { ...german, store })
    await act(async () => {
      void store.openRun({ scope, session: 'chat' }).ask([command('a', 'ls')], async () => {})
      await store.decide({ scope, approvalId: 'a' }, 'allow_session')
    })
  }

  function full(): never {
    throw new DOMException('The quota has been exceeded.', 'QuotaExceededError')
  }

  test('about a rule that cannot be stored is left out', async () => {
    await rulesIn({ getItem: () => null, setItem: full })
    expect(screen.getByRole('alert').textContent).toBe(
      'Eine Regel ließ sich nicht speichern und endet beim Neuladen.',
    )
  })

  test('about rules that cannot be read is left out', async () => {
    await rulesIn({ getItem: () => '{', setItem: full })
    expect(screen.getByRole('alert')).toHaveTextContent(/^Die in diesem Browser .* unverändert\.$/)
  })

  test('about a rule that cannot be revoked is left out', async () => {
    let stored: string | null = null
    await rulesIn({
      getItem: () => stored,
      setItem: (_, text) => (stored ? full() : (stored = text)),
    })
    await user.click(button(/^Widerrufen: terminal, nur lesende Befehle/))
    expect(screen.getByRole('alert').textContent).toBe(`Nicht widerrufen. ${de.error_storage}`)
  })
})
