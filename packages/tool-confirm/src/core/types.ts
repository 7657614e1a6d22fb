import type { AskReason, CoveredPart } from './rules/covered-part.ts'
import type { Why } from './why.ts'

/** The five standard choice ids. */
export type Decision =
  'allow_once' | 'allow_session' | 'allow_always' | 'deny_once' | 'deny_session'

/** How an approval ended. `unknown` means that an allow may have arrived, so the tool may have run. */
export type FinalStatus = 'allowed' | 'denied' | 'expired' | 'cancelled' | 'unknown'

/** Where an approval stands. */
export type ApprovalStatus = 'pending' | 'staged' | 'sending' | FinalStatus

/** What became of an allowed call. */
export type Execution = 'running' | 'done' | 'failed' | 'not-run'

/** One answer that a person can give. */
export interface Choice {
  id: string
  effect: 'allow' | 'deny'
  remember?: 'session' | 'always'
  /** The protocol's own wording, if it has any. */
  label?: string
  /** Where `label` is an adapter's own English: the name of the label that a page shows for it. */
  labelName?: string
  /** What a remembering choice would cover, such as `git log …` or a tool's name. */
  covers?: string
  /** The same, part by part. */
  parts?: CoveredPart[]
}

/** The server's word on one approval. */
export interface Outcome {
  approvalId: string
  status: FinalStatus
  by?: 'user' | 'rule' | 'policy'
  reason?: string
  /** The kit's own reason for this ending. A person's or a host's words have none. */
  why?: Why
  /** The rule that decided the call (`by: 'rule'`), or that the person's answer saved. */
  rule?: {
    id: string
    covers: string
    parts?: CoveredPart[]
    /** It holds in every chat. */
    always?: boolean
    createdAt?: number
    /** How many more calls it answered from then on, if it has a count. */
    times?: number
    revoked?: boolean
  }
  /** The host's pattern that decided the call. */
  pattern?: string
  /** The id of the second person who decided it. */
  approver?: string
  /** For a second person: the id of the asker, who took the call back. */
  withdrawnBy?: string
  /** The tool was started by a process that is gone, so nobody may ever learn how it ended. */
  unattended?: boolean
  /** What became of an allowed call. Settle again as it moves on. */
  execution?: Execution
  /** `false` marks an ending that is not the server's word. That word corrects it later. */
  confirmed?: boolean
  /**
   * The choice that won. Left out of a reply to `send`, it is the one that was sent; `null` says
   * that the approval was already decided, so the answer just sent did not win.
   */
  choiceId?: string | null
  /** The arguments that run in place of the requested ones. */
  editedArgs?: unknown
  /** Makes `editedArgs: null` an edit. */
  edited?: boolean
}

/** What is known of a tool. It has the shape of MCP's `Tool`, so an entry of `listTools()` fits. */
export interface Declaration {
  title?: string
  description?: string
  /** A JSON Schema of its arguments. */
  inputSchema?: object
  annotations?: {
    title?: string
    readOnlyHint?: boolean
    destructiveHint?: boolean
    idempotentHint?: boolean
    openWorldHint?: boolean
  }
}

/** The arguments that a person frees, by name. All others stay pinned. */
export interface FreedArguments {
  /** They may be anything, or absent. */
  any?: string[]
  /** They must be numbers from 0 to these limits. */
  upTo?: Record<string, number>
}

/** How far a person wants a rule to reach: to any call of the tool, to equal calls, or in between. */
export type PickedReach = 'tool' | 'exact' | FreedArguments

/** What a person may pick along with a remembering allow. */
export interface RulePick {
  /** Left out, the rule covers what its choice says. */
  reach?: PickedReach
  /** How many more calls the rule answers. */
  times?: number
}

/** Says that a call takes a `RulePick`, and what its picker needs to know. */
export interface PickOffer {
  /** The host has set a reach, which lets only these arguments be freed. */
  only?: string[]
  /** Why a wider rule is risky. */
  warns?: 'destructive' | 'shell'
  /** The rule that came closest to answering the call. If nothing `differs`, it is used up. */
  missed?: RulePick & { differs: string[] }
}

/** A call that a server asks about. */
export interface ApprovalRequest {
  approvalId: string
  toolName: string
  args: unknown
  /** Only a label: ids such as `call_0` recur. */
  toolCallId?: string
  /** How many earlier calls in the scope had this `toolCallId`, gated or not. Defaults to 0. */
  occurrence?: number
  /** The MCP server that owns the tool. */
  server?: string
  /** What is known of the tool, but never from the model. A malformed one is left out. */
  declaration?: Declaration
  /** The sub-agent that asks. */
  agent?: string
  /** The server's reason for asking. */
  message?: string
  /** Beside a `message` in the kit's own words. */
  messageWhy?: Why
  /** What else the agent says of the call, such as where it runs. Shown as fields, and never matched. Ask again to replace them. */
  facts?: Record<string, unknown>
  /** The same call was denied earlier in this run. */
  repeat?: boolean
  /** The host's pattern that makes it ask. */
  pattern?: string
  /** Why it has no Always allow. */
  alwaysAsks?: AskReason
  /** Only its own button allows it: no shortcut, and no Allow all. */
  deliberate?: boolean
  /** No local rule answers it, as where another tab may have the same request. */
  needsClick?: boolean
  /** It waits for a second person, who holds one of these roles. */
  approvers?: string[]
  /** Only this page can answer it, so a wait that ends here with no allow sent ran nothing. */
  exclusive?: boolean
  /** Left out, the store offers the standard choices and keeps the rules itself. */
  choices?: Choice[]
  /** Beside `choices`: a remembering allow may come with a `reach` and `times`. Ask again to replace it. */
  picks?: PickOffer
  expiresInMs?: number
  accepts?: { reason?: boolean; editedArgs?: boolean }
  /** Already decided: the card shows the record and no buttons. */
  outcome?: Omit<Outcome, 'approvalId'> & { approvalId?: string }
}

/** A request and where it stands, with the fields of its outcome. A new object after every change. */
export interface Approval
  extends
    Omit<ApprovalRequest, 'outcome' | 'expiresInMs'>,
    Omit<Outcome, 'status' | 'choiceId'>,
    RulePick {
  scope: string
  session?: string
  status: ApprovalStatus
  choices: Choice[]
  /** The choice that is staged, on its way, or known to have won. */
  choice?: Choice
  /** It came before the matcher, so Always allow joins its choices late, or never. */
  alwaysLate?: boolean
  /** A remembering choice makes a rule that only this page keeps, and not in storage. */
  untilReload?: boolean
  /** Once ended: whether `status` rests on evidence. Without it, nothing may be claimed of the tool. */
  confirmed?: boolean
  /** Why the last answer did not get through. */
  error?: string
  /** The `code` of that error, if it has one. */
  errorCode?: string
  /** The `why` of that error, if it has one. */
  errorWhy?: Why
  /** That answer was certainly not taken. */
  refused?: boolean
  /** With `refused`: the same answer could succeed later. */
  retryable?: boolean
  /** The deadline, in `Date.now()` time. */
  expiresAt?: number
  /** While staged: how many calls of its batch still need an answer. */
  waitingFor?: number
  /** While staged: its batch failed, and this is the one member to show the error and Retry. */
  showsRetry?: boolean
  /** The stream broke while this call waited, and is not back. It can still be answered. */
  lost?: boolean
}

/** A person's, or a local rule's, answer to one request. */
export interface Answer extends RulePick {
  approvalId: string
  choice: Choice
  reason?: string
  editedArgs?: unknown
  /** With a remembering allow: the ids of waiting calls that its rule must not answer. */
  keepWaiting?: string[]
}

/** What can go with a choice. */
export type AnswerDetails = Pick<Answer, 'reason' | 'editedArgs' | 'reach' | 'times'>

/** What the person has typed on a waiting call, and not yet sent. */
export interface Draft {
  /** It goes with any denial. */
  reason: string
  /** The argument editor is open. Until it closes, only an answer with `editedArgs` allows the call. */
  editing: boolean
  /** The editor's text, in whatever form the editor keeps it. */
  editText?: string
}

/**
 * Delivers a batch of answers. Resolve empty to have them taken as answered, or with outcomes,
 * which win. Reject if they did not get through, with a `Refusal` if that is certain.
 */
export type Send = (answers: Answer[]) => Promise<Outcome[] | void>

/** The key of an approval. */
export interface ApprovalRef {
  scope: string
  approvalId: string
}

/** How a card finds its approval: by `approvalId` if it has one, else by `toolCallId`. */
export interface CallRef {
  scope: string
  approvalId?: string
  toolCallId?: string
  occurrence?: number
}

/** A tool and its arguments. */
export interface ToolCall {
  toolName: string
  args: unknown
  server?: string
}

/** A call, and what is known of its tool. */
export interface DeclaredCall extends ToolCall {
  declaration?: Declaration
  /** The host itself gave the declaration's hints. */
  hostDeclared?: boolean
}

/** How far a remembered allow extends. `exact` needs equal arguments; `tool` takes any. */
export type Reach = 'tool' | 'exact' | 'command' | 'folder' | 'origin'

/** A remembered decision, as the gate and the browser both store it. */
export interface Rule {
  id: string
  effect: 'allow' | 'deny'
  user?: string
  /** Left out, the rule holds in every session of its user. */
  session?: string
  server?: string
  /** Empty in a rule for all of a server's declared reads. */
  toolName: string
  match: {
    /** What it covers. A call needs each of its own parts covered, by one rule or several. */
    parts: CoveredPart[]
    /** The argument values that must be equal, as JSON with sorted keys. */
    pinned: string
    /**
     * A whole-tool rule answers while the host sets `reach: 'tool'`. With this pattern it also does
     * where the host sets none, unless the words of an argument's name match it.
     */
    except?: string
    /** It covers only a command whose typed line fits this pattern. */
    lines?: string
    /** Its one command covers only a call that spells all of its line in just that way. */
    verbatim?: true
    /** The reach that the person picked. */
    picked?: 'tool' | FreedArguments
  }
  covers: string
  createdAt: number
  /** How many more calls it answers. At 0 it is used up. */
  times?: number
  /** The calls that it has allowed and that have yet to start, each with when its allow lapses. */
  held?: Record<string, number>
}
