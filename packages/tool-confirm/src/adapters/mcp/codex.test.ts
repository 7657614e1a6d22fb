import { describe, expect, it } from 'vitest'
import { openBench } from '../../../test/peers/bench.ts'
import { codexCase } from '../../../test/peers/codex.ts'
import { question } from '../../../test/peers/mcp.ts'
import { fromReviewDecision, mcpAdapter, toReviewDecision } from './index.ts'

// These follow the types that Codex publishes, and reach decisions that it seldom offers.
const turn = { threadId: 'thread', turnId: 'turn' }
const command = { ...turn, itemId: 'item', command: 'git log -n 1', cwd: '/project' }
const prefix = ['git', 'log']
const amendExec = { acceptWithExecpolicyAmendment: { execpolicy_amendment: prefix } }
const hostRule = (action, host = 'example.com') => ({ network_policy_amendment: { host, action } })
const amendHost = (...rule) => ({ applyNetworkPolicyAmendment: hostRule(...rule) })
const everything = {
  ...command,
  networkApprovalContext: { host: 'example.com', protocol: 'https' },
  availableDecisions: [
    'accept',
    'acceptForSession',
    amendExec,
    amendHost('allow'),
    amendHost('deny'),
    'cancel',
    'decline',
  ],
}
const toolCall = (meta) => ({
  ...turn,
  serverName: 'calendar',
  ...question('the event', { _meta: { codex_approval_kind: 'mcp_tool_call', ...meta } }),
})

function ask(params, context?) {
  const bench = openBench()
  return { ...bench, reply: mcpAdapter(bench.run).approveCommand(params, context) }
}

describe('tool metadata', () => {
  it('fills the preview, with the real arguments before their display form', async () => {
    const { run, asked } = openBench()
    const display = { tool_params_display: [{ name: 'id', display_name: 'Event', value: 'Lunch' }] }
    const described = { tool_title: 'Delete event', tool_description: 'Cannot be undone.' }
    void mcpAdapter(run).elicit(toolCall({ ...described, ...display, tool_params: { id: 7 } }))
    void mcpAdapter(run).elicit(toolCall({ ...display, tool_name: 'delete_event' }))
    expect(await asked(0)).toMatchObject({
      toolName: 'Delete event',
      server: 'calendar',
      args: { id: 7 },
      message: 'Remove the event?\nCannot be undone.',
      declaration: {
        title: 'Delete event',
        inputSchema: { properties: { id: { title: 'Event' } } },
      },
    })
    expect(await asked(1)).toMatchObject({ toolName: 'delete_event', args: { id: 'Lunch' } })
  })
})

describe('a command request', () => {
  it.each([
    ['allow_once', 'accept', 'allowed'],
    ['allow_session', 'acceptForSession', 'allowed'],
    ['allow_always', amendExec, 'allowed'],
    ['allow_host', amendHost('allow'), 'allowed'],
    ['deny_host', amendHost('deny'), 'denied'],
    ['deny_once', 'decline', 'denied'],
    ['cancel', 'cancel', 'cancelled'],
  ])('answers %s with %j', async (choiceId, decision, status) => {
    const { decide, reply, statuses } = ask(everything)
    await decide(0, choiceId)
    expect(await reply).toEqual({ decision })
    expect(statuses()).toEqual([status])
  })

  it('shows all that an allow grants, and what an amendment covers', async () => {
    const additionalPermissions = { network: { enabled: true } }
    const approval = await ask({ ...everything, additionalPermissions, reason: 'Why' }).asked()
    expect(approval).toMatchObject({ toolCallId: 'item', message: 'Why' })
    expect(approval.args).toEqual({
      command: 'git log -n 1',
      cwd: '/project',
      network: everything.networkApprovalContext,
      additionalPermissions,
    })
    const covered = approval.choices.flatMap(({ covers = [] }) => covers)
    expect(covered).toEqual(['git log …', 'example.com', 'example.com'])
    expect(approval.choices.at(-1).id).toBe('cancel')
  })

  it.each([
    [{ availableDecisions: ['accept', 'cancel'] }, ['allow_once', 'deny_once', 'cancel']],
    [{}, ['allow_once', 'allow_session', 'deny_once', 'cancel']],
    [{ additionalPermissions: {} }, ['allow_once', 'deny_once', 'cancel']],
    [
      { availableDecisions: null, proposedExecpolicyAmendment: prefix },
      ['allow_once', 'allow_session', 'allow_always', 'deny_once', 'cancel'],
    ],
  ])('%j offers %j', (more, ids) => {
    expect(ask({ ...command, ...more }).choiceIds()).toEqual(ids)
  })

  it.each([
    'acceptEverything',
    'constructor',
    null,
    { acceptWithExecpolicyAmendment: { execpolicy_amendment: [] } },
    { acceptWithExecpolicyAmendment: { execpolicy_amendment: 'git' } },
    amendHost('allow', 'elsewhere.example'),
    amendHost('maybe'),
  ])('never allows through %j', async (decision) => {
    const { asked, decide, reply } = ask({ ...everything, availableDecisions: [decision] })
    const { choices } = await asked()
    expect(choices.map(({ effect }) => effect)).toEqual(['deny'])
    await decide(0, choices[0].id)
    expect(await reply).toEqual({ decision: 'decline' })
  })

  it('has a plain Deny for a real command, which does not list `decline`', async () => {
    const [, asking, answer] = codexCase('raw-decline')
    const { decide, reply, choiceIds } = ask(asking.message.params)
    expect(choiceIds()).toEqual(['allow_once', 'allow_always', 'deny_once', 'cancel'])
    await decide(0, 'deny_once')
    expect(await reply).toEqual(answer.message.result)
  })

  it('asks about each callback of one item', async () => {
    const { run, decide } = openBench()
    const { approveCommand } = mcpAdapter(run)
    const replies = ['a', 'b'].map((approvalId) => approveCommand({ ...command, approvalId }))
    await decide(1, 'allow_once')
    run.close('cancelled')
    expect(await Promise.all(replies)).toEqual([{ decision: 'cancel' }, { decision: 'accept' }])
  })

  it('is refused by name without an itemId', async () => {
    await expect(ask({ command: 'ls' }).reply).rejects.toThrow('itemId')
  })
})

it('does not say "did not run" of a request that Codex resolved without us', async () => {
  const resolved = new AbortController()
  const { run, reply, statuses } = ask(command, resolved)
  const elicited = mcpAdapter(run).elicit(toolCall({}), resolved)
  resolved.abort()
  expect([await reply, await elicited]).toEqual([{ decision: 'cancel' }, { action: 'cancel' }])
  expect(statuses()).toEqual(['unknown', 'unknown'])
})

describe('ReviewDecision', () => {
  const allowed = (choiceId) => ({ status: 'allowed', choiceId })
  const execRule = (words) => ({
    approved_execpolicy_amendment: { proposed_execpolicy_amendment: words },
  })
  const refusal = { denied: { rejection: expect.stringContaining('not one that') } }
  const persisting = toolCall({ persist: 'always' })

  it.each([
    ['approved', allowed('allow_once'), undefined],
    ['approved_for_session', allowed('allow_session'), undefined],
    ['approved_mcp_policy_amendment', allowed('allow_always'), persisting],
    [execRule(prefix), allowed('allow_always'), everything],
    [{ network_policy_amendment: hostRule('allow') }, allowed('allow_host'), everything],
    [
      { network_policy_amendment: hostRule('deny') },
      { status: 'denied', choiceId: 'deny_host' },
      everything,
    ],
    [
      { denied: { rejection: 'Not now' } },
      { status: 'denied', choiceId: 'deny_once', reason: 'Not now' },
      undefined,
    ],
    ['timed_out', { status: 'expired' }, undefined],
    ['abort', { status: 'cancelled' }, undefined],
  ])('%j maps both ways', (decision, outcome, request) => {
    expect(fromReviewDecision(decision, request)).toEqual(outcome)
    expect(toReviewDecision(outcome, request)).toEqual(decision)
  })

  it('reads the older `denied`, which has no text', () => {
    expect(fromReviewDecision('denied')).toEqual({ status: 'denied', choiceId: 'deny_once' })
  })

  it('takes an approval of the store', async () => {
    const { decide, asked } = ask(everything)
    await decide(0, 'allow_always')
    expect(toReviewDecision(await asked(), everything)).toEqual(execRule(prefix))
  })

  it.each([
    ['APPROVED', everything],
    ['accept', everything],
    [true, everything],
    [null, everything],
    [undefined, everything],
    [{ approved: true }, everything],
    [execRule(['git']), everything],
    [execRule(prefix), command],
    [execRule(prefix), persisting],
    ['approved_for_session', persisting],
    ['approved_mcp_policy_amendment', everything],
    [{ network_policy_amendment: hostRule('allow') }, command],
    ['approved', { ...command, availableDecisions: ['decline'] }],
  ])('denies for %j where it is unknown or does not fit', (decision, request) => {
    expect(fromReviewDecision(decision, request)).toMatchObject({ status: 'denied', by: 'policy' })
  })

  it('never approves an outcome that Codex could not honour', () => {
    expect(toReviewDecision(allowed('allow_always'), command)).toEqual(refusal)
    expect(toReviewDecision(allowed('deny_once'), command)).toEqual(refusal)
    expect(toReviewDecision({ status: 'allowed', editedArgs: {} })).toEqual(refusal)
    expect(toReviewDecision({ status: 'denied', choiceId: 'allow_once' })).toHaveProperty('denied')
    for (const status of ['unknown', 'pending', 'sending', 'approved']) {
      expect(toReviewDecision({ status })).toBe('abort')
    }
  })
})
