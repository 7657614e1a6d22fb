import { generateKeyPairSync, verify } from 'node:crypto'
import { afterEach, expect, test, vi } from 'vitest'
import { ANA, LOG, LOG_CALL, setup } from '../../../test/server/harness.ts'
import { createGate, memoryStore, verifyReceipt } from '../index.ts'

const { privateKey, publicKey } = generateKeyPairSync('ed25519')
const stranger = generateKeyPairSync('ed25519').publicKey
const expected = { ...LOG_CALL, signers: [stranger, publicKey], policyVersion: '7' }

afterEach(() => void vi.useRealTimers())

async function decided(decision = 'allow', editedArgs?: unknown) {
  const store = memoryStore()
  const tools = { terminal: { validate: () => true } }
  const { gate } = setup({ store, tools, signingKey: privateKey, policyVersion: '7' })
  const { approvalId } = await gate.openRun(ANA).request(LOG_CALL)
  await gate.resolve({ ...ANA, approvalId, decision, editedArgs })
  const receipt = (await gate.getApproval({ ...ANA, approvalId }))!.receipt!
  return { receipt, approvalId, executor: setup({ store, policyVersion: '7' }) }
}

test('a receipt is a compact JWS that plain Ed25519 verifies', async () => {
  const { receipt, approvalId } = await decided()
  const [header, payload, signature] = receipt.split('.') as [string, string, string]
  const signed = Buffer.from(`${header}.${payload}`)
  expect(verify(null, signed, publicKey, Buffer.from(signature, 'base64url'))).toBe(true)
  expect(await verifyReceipt(`${receipt}\r\n`, expected)).toMatchObject({
    jti: approvalId,
    sub: 'ana',
    status: 'allowed',
    by: 'user',
  })
})

test.each([
  [{ toolName: 'bash' }, 'another tool'],
  [{ server: 'other' }, 'another tool'],
  [{ args: { command: 'git push' } }, 'other arguments'],
  [{ policyVersion: '8' }, 'policy version'],
  [{ policyVersion: undefined }, 'policy version'],
  [{ signers: [stranger] }, 'no allowed signer'],
  [{ signers: [] }, 'no allowed signer'],
])('verifyReceipt rejects a mismatch (%#)', async (wrong, cause) => {
  const { receipt } = await decided()
  await expect(verifyReceipt(receipt, { ...expected, ...wrong })).rejects.toThrow(cause)
})

test('an expired, unsigned or denying receipt does not pass for an allow', async () => {
  const { receipt } = await decided()
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${receipt.split('.')[1]}.`
  await expect(verifyReceipt(unsigned, expected)).rejects.toThrow('not valid')
  const denial = (await decided('deny')).receipt
  await expect(verifyReceipt(denial, expected)).rejects.toThrow('was denied')
  expect((await verifyReceipt(denial, { ...expected, status: 'denied' })).by).toBe('user')
  vi.useFakeTimers({ now: Date.now() + 3_602_000 })
  await expect(verifyReceipt(receipt, expected)).rejects.toThrow('expired')
})

test('an executor on the same store redeems a receipt once, and no other can', async () => {
  const { receipt, executor } = await decided()
  const elsewhere = setup({ policyVersion: '7' })
  expect((await elsewhere.gate.redeem(receipt, expected, elsewhere.execute)).status).toBe('denied')
  const redeem = (call = expected) => executor.gate.redeem(receipt, call, executor.execute)
  expect((await redeem({ ...expected, signers: [stranger] })).status).toBe('denied')
  const results = await Promise.all([redeem(), redeem()])
  expect(results.map(({ status }) => status).sort()).toEqual(['already-ran', 'done'])
  expect([elsewhere.ran, executor.ran]).toEqual([[], [LOG]])
})

test('the receipt of an edit is for the edited arguments', async () => {
  const args = { command: 'git log -1' }
  const { receipt, executor } = await decided('allow', args)
  await executor.gate.redeem(receipt, expected, executor.execute)
  await executor.gate.redeem(receipt, { ...expected, args }, executor.execute)
  expect(executor.ran).toEqual([args])
})

test('decisions by policy, rule and deadline get receipts too, from a JWK', async () => {
  const signingKey = { ...privateKey.export({ format: 'jwk' }), kid: 'one' }
  const { open, trail } = setup({ signingKey, policyVersion: '7' })
  await (
    await open({ timeoutMs: 1 }).call()
  ).result
  await (
    await open({ only: [] }).call()
  ).result
  await open().answered('allow_session')
  await (
    await open().call()
  ).result
  const decisions = (await trail()).filter(({ type }) => type === 'decided')
  const claims = decisions.map(({ receipt, status }) =>
    verifyReceipt(receipt!, { ...expected, status }),
  )
  expect((await Promise.all(claims)).map(({ by }) => by)).toEqual([
    'policy',
    'policy',
    'user',
    'rule',
  ])
})

test('nothing runs when the key cannot sign', async () => {
  // Well formed, so that only signing shows it to be the wrong kind of key.
  const signingKey = { ...privateKey.export({ format: 'jwk' }), key_ops: ['verify'] }
  const { open, ran } = setup({ signingKey, onError: (_, { source }) => source })
  const { result } = await open({ confirm: false }).call()
  expect(await result).toMatchObject({ message: expect.stringContaining('signingKey') })
  expect(ran).toEqual([])
})

test('a key pair from WebCrypto works, as keys and as the JWKs that it exports', async () => {
  const usages: KeyUsage[] = ['sign', 'verify']
  const pair = (await crypto.subtle.generateKey('Ed25519', true, usages)) as CryptoKeyPair
  const keys = [pair.privateKey, pair.publicKey]
  const jwks = await Promise.all(keys.map((key) => crypto.subtle.exportKey('jwk', key)))
  for (const [signingKey, signer] of [keys, jwks]) {
    const { open, trail, ran } = setup({ signingKey })
    await open().answered('allow')
    const { receipt } = (await trail())[1]!
    expect((await verifyReceipt(receipt!, { ...LOG_CALL, signers: [signer!] })).by).toBe('user')
    expect(ran).toEqual([LOG])
  }
})

test.each([
  ['another curve', generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey],
  ['a key for agreement', generateKeyPairSync('x25519').privateKey.export({ format: 'jwk' })],
  ['a public key', publicKey],
  ['a public JWK', publicKey.export({ format: 'jwk' })],
  ['a JWK that is cut short', { ...privateKey.export({ format: 'jwk' }), d: 'abc' }],
])('%s as signingKey throws at set-up', (_, signingKey) => {
  expect(() => createGate({ signingKey })).toThrow('private Ed25519 key')
})

test('after its expiry, a used receipt reads as already run, and an unused one runs nothing', async () => {
  const [used, unused] = [await decided(), await decided()]
  const redeem = ({ receipt, executor }: typeof used) =>
    executor.gate.redeem(receipt, expected, executor.execute)
  await redeem(used)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_602_000 })
  expect(await redeem(used)).toMatchObject({ status: 'already-ran', result: { value: 'ok' } })
  expect(await redeem(unused)).toMatchObject({ status: 'expired' })
  expect([used.executor.ran, unused.executor.ran]).toEqual([[LOG], []])
})

test('approver in place of approvers is refused, not ignored', async () => {
  const expected = { toolName: 'refund', args: {}, signers: [], approver: 'bo' }
  await expect(verifyReceipt('any', expected)).rejects.toThrow('Use approvers')
})
