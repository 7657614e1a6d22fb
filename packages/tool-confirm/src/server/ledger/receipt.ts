import { errors, type JWTPayload, jwtVerify, SignJWT } from 'jose'
import { messageOf } from '../../core/values.ts'
import { InputError } from '../errors.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { findUnknown } from '../schemas.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { ReceiptKey, RedeemedCall } from '../types.ts'
import { joseKey } from './receipt-keys.ts'
import { digestOf, snapshot } from './snapshot.ts'

const TYPE = 'tool-confirm-receipt+jwt'
const VERSION = 1
const EXPECTED = ['approvers', 'signers', 'policyVersion', 'status', 'toolName', 'server', 'args']
const CALL_LABELS = new Set(['approvalId', 'toolCallId', 'agent', 'message'])
const ANY_SIZE = { ...DEFAULT_LIMITS, argsBytes: Infinity, argsObjects: Infinity, argsDepth: 1000 }

/** The claims of a receipt. */
export interface Receipt {
  v: number
  /** The approval's id. */
  jti: string
  /** The user. */
  sub: string
  iat: number
  /** On an allow, unless the wait had no deadline. */
  exp?: number
  session: string
  tool: string
  server?: string
  args_digest: string
  policy_version?: string
  status: Verdict['status']
  by: Verdict['by']
  decision?: string
  /** The second person who decided. */
  approver?: string
}

/** What a receipt must say to pass `verifyReceipt`. */
export interface ExpectedReceipt extends RedeemedCall {
  policyVersion?: string
  /** Defaults to `allowed`, so that the receipt of a denial never passes for an allow. */
  status?: Verdict['status']
}

/** Signs a decided record's verdict as a compact JWS. */
export async function signReceipt(
  record: StoredApproval,
  verdict: Verdict,
  key: ReceiptKey,
  policyVersion: string | undefined,
): Promise<string> {
  const claims: Receipt = {
    v: VERSION,
    jti: record.id,
    sub: record.user,
    iat: Math.floor(Date.now() / 1000),
    exp: record.expiresAt && Math.ceil(record.expiresAt / 1000),
    session: record.session,
    tool: record.toolName,
    server: record.server,
    args_digest: verdict.edit?.digest ?? record.argsDigest,
    policy_version: policyVersion,
    status: verdict.status,
    by: verdict.by,
    decision: verdict.decision,
    approver: verdict.approver,
  }
  const header = { alg: 'EdDSA', typ: TYPE, kid: 'kid' in key ? key.kid : undefined }
  return new SignJWT({ ...claims }).setProtectedHeader(header).sign(joseKey(key))
}

function invalid(why: string, cause?: unknown): Error {
  return new InputError(`The receipt is not valid: ${why}.`, 400, undefined, { cause })
}

async function readClaims(
  receipt: string,
  signers: readonly ReceiptKey[],
): Promise<{ payload: JWTPayload; expired?: boolean }> {
  let why = 'no allowed signer signed it'
  let cause: unknown
  for (const key of signers) {
    try {
      return await jwtVerify(receipt, joseKey(key), { algorithms: ['EdDSA'], typ: TYPE })
    } catch (error) {
      // The signature and the type are checked before the time is.
      if (error instanceof errors.JWTExpired) return { payload: error.payload, expired: true }
      if (!(error instanceof errors.JWSSignatureVerificationFailed)) why = messageOf(error)
      cause = error
    }
  }
  throw invalid(why, cause)
}

/** Checks a receipt as `verifyReceipt` does, but tells of its expiry in place of rejecting. */
export async function readReceipt(
  receipt: string,
  expected: ExpectedReceipt,
): Promise<{ claims: Receipt; expired?: boolean }> {
  const { signers, approvers, status = 'allowed' } = expected
  if (!Array.isArray(signers)) throw new InputError('signers must be an array of public keys.')
  if (approvers !== undefined && !Array.isArray(approvers)) {
    throw new InputError('approvers must be an array of user ids.')
  }
  // Ignored, a slip such as `approver` would accept a receipt from anyone.
  const unknown = findUnknown(expected, EXPECTED, CALL_LABELS)
  if (unknown) throw new InputError(`${unknown}.`)
  if (typeof receipt !== 'string') throw invalid('it is not text')
  const json = snapshot(expected.args, ANY_SIZE)
  const { payload, expired } = await readClaims(receipt.trim(), signers)
  const claims = payload as unknown as Receipt
  if (claims.v !== VERSION) throw invalid(`its format is ${claims.v}, and this is ${VERSION}`)
  if (claims.status !== status) throw invalid(`the call was ${claims.status}, not ${status}`)
  if (claims.tool !== expected.toolName || claims.server !== expected.server) {
    throw invalid('it is for another tool')
  }
  if (claims.args_digest !== digestOf(json)) throw invalid('it is for other arguments')
  if (claims.policy_version !== expected.policyVersion) {
    throw invalid('it is for another policy version')
  }
  if (approvers && (claims.approver === undefined || !approvers.includes(claims.approver))) {
    throw invalid('none of the required approvers decided it')
  }
  return { claims, expired }
}

/**
 * Resolves with a receipt's claims if an allowed signer issued it for exactly this call, and rejects
 * with the cause if not. It does not use the approval up: `gate.redeem` does.
 */
export async function verifyReceipt(receipt: string, expected: ExpectedReceipt): Promise<Receipt> {
  const { claims, expired } = await readReceipt(receipt, expected)
  if (expired) throw invalid('it has expired')
  return claims
}
