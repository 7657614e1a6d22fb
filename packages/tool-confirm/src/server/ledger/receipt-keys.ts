import type { JWK } from 'jose'
import { isRecord } from '../../core/values.ts'
import type { ReceiptKey } from '../types.ts'

/** Whether a value is 32 bytes in base64url. */
function isKeyPart(value: unknown): boolean {
  return typeof value === 'string' && /^[\w-]{43}=?$/.test(value)
}

/** Whether a value is a private Ed25519 key, as a JWK, a `KeyObject` or a `CryptoKey`. */
export function isSigningKey(key: unknown): boolean {
  if (!isRecord(key)) return false
  if (key.kty === 'OKP') return key.crv === 'Ed25519' && isKeyPart(key.d) && isKeyPart(key.x)
  if (key.type !== 'private') return false
  if (key.asymmetricKeyType === 'ed25519') return true
  return isRecord(key.algorithm) && key.algorithm.name === 'Ed25519'
}

// jose keeps an imported key for as long as it is given the same object.
const renamed = new WeakMap<JWK, JWK>()

/** A key as jose takes it for `EdDSA`, which a JWK from WebCrypto calls `Ed25519`. */
export function joseKey(key: ReceiptKey): ReceiptKey {
  const jwk = key as JWK | undefined
  if (jwk?.alg !== 'Ed25519') return key
  const copy = renamed.get(jwk) ?? { ...structuredClone(jwk), alg: 'EdDSA' }
  renamed.set(jwk, copy)
  return copy
}
