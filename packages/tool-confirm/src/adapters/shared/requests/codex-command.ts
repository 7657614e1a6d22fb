import type { Choice } from '../../../core/types.ts'
import { isText } from '../../../core/values.ts'
import type { Offer, OpenRequest } from '../ask-and-reply.ts'
import { fieldsBut, firstText, listOf, recordOf } from '../fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'

/** A lasting rule about one host. */
export interface NetworkAmendment {
  host: string
  action: 'allow' | 'deny'
}

/** The params of Codex's `item/commandExecution/requestApproval`. */
export interface CodexCommandRequest {
  itemId: string
  kind?: string
  command?: string | null
  cwd?: string | null
  environmentId?: string | null
  reason?: string | null
  networkApprovalContext?: { host: string } | null
  additionalPermissions?: unknown
  proposedExecpolicyAmendment?: string[] | null
  proposedNetworkPolicyAmendments?: NetworkAmendment[] | null
  availableDecisions?: unknown[] | null
}

/** The result of that request. */
export interface CodexCommandReply {
  decision:
    | 'accept'
    | 'acceptForSession'
    | { acceptWithExecpolicyAmendment: { execpolicy_amendment: string[] } }
    | { applyNetworkPolicyAmendment: { network_policy_amendment: NetworkAmendment } }
    | 'decline'
    | 'cancel'
}

type PartialRequest = Partial<CodexCommandRequest>

/** Codex's `cancel`, which also ends the turn. */
export const DENY_AND_STOP: Choice = {
  id: 'cancel',
  effect: 'deny',
  label: 'Deny and stop',
  labelName: 'deny_stop',
}

/** Codex's `acceptForSession`. */
export const ALLOW_SESSION: Choice = { id: 'allow_session', effect: 'allow', remember: 'session' }

const PLAIN_CHOICES = new Map<unknown, Choice>([
  ['accept', ALLOW_ONCE],
  ['acceptForSession', ALLOW_SESSION],
  ['decline', DENY_ONCE],
])

/** The decisions of a request that lists none. */
function usualDecisions(request: PartialRequest): unknown[] {
  // Codex grants extra permissions for one command only.
  const accepts = request.additionalPermissions ? ['accept'] : ['accept', 'acceptForSession']
  const prefix = { execpolicy_amendment: request.proposedExecpolicyAmendment }
  const hosts = listOf(request.proposedNetworkPolicyAmendments).map((amendment) => ({
    applyNetworkPolicyAmendment: { network_policy_amendment: amendment },
  }))
  return [...accepts, { acceptWithExecpolicyAmendment: prefix }, ...hosts, 'cancel']
}

function amendmentChoice(decision: unknown, request: PartialRequest): Choice | undefined {
  const { acceptWithExecpolicyAmendment, applyNetworkPolicyAmendment, ...rest } = recordOf(decision)
  if (Object.keys(rest).length > 0) return undefined
  if (!applyNetworkPolicyAmendment) {
    const prefix = listOf(recordOf(acceptWithExecpolicyAmendment).execpolicy_amendment)
    if (prefix.length === 0 || !prefix.every(isText)) return undefined
    const words = prefix.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word))
    const covers = `${words.join(' ')} …`
    return { id: 'allow_always', effect: 'allow', remember: 'always', covers }
  }
  const { host, action } = recordOf(recordOf(applyNetworkPolicyAmendment).network_policy_amendment)
  const fits = isText(host) && host === request.networkApprovalContext?.host
  if (!fits || (action !== 'allow' && action !== 'deny')) return undefined
  return { id: `${action}_host`, effect: action, remember: 'always', covers: host }
}

/** The decisions that a request offers, without those that are unknown or do not fit it, and Deny. */
export function commandOffers(request: PartialRequest): Offer<CodexCommandReply>[] {
  const offers = new Map<string, Offer<CodexCommandReply>>()
  const listed = listOf(request.availableDecisions ?? usualDecisions(request))
  // Codex takes `decline` for every command, though it never lists it.
  for (const decision of [...listed, 'decline']) {
    const choice = PLAIN_CHOICES.get(decision) ?? amendmentChoice(decision, request)
    const reply = { decision } as CodexCommandReply
    if (choice && !offers.has(choice.id)) offers.set(choice.id, { choice, reply })
  }
  // It comes last, since the first refusal is the Deny button, which should not stop the turn.
  return [...offers.values(), ...(listed.includes('cancel') ? [{ choice: DENY_AND_STOP }] : [])]
}

/** The params that only route a request, word it, repeat its command, or become its buttons. */
export const NOT_FIELDS: RegExp =
  /^((thread|turn|item|approval)Id|startedAtMs|reason|commandActions|availableDecisions|proposed\w+Amendments?)$/

/** Its card shows the command, where it runs, and all else that the request says. */
export function commandRequest(request: CodexCommandRequest): OpenRequest<CodexCommandReply> {
  const { itemId, command, cwd, kind, networkApprovalContext: network, ...rest } = request
  const fields = { command, cwd, kind: kind === 'command' ? undefined : kind, network, ...rest }
  return {
    toolName: 'terminal',
    toolCallId: itemId,
    args: fieldsBut(fields, NOT_FIELDS) ?? {},
    message: firstText(request.reason),
    offers: commandOffers(request),
    cancelled: { decision: 'cancel' },
  }
}
