import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

/** The Ed25519 key in a file, made on first use, so that old receipts verify after a restart. */
export function loadSigningKey(path: string): KeyObject {
  if (!existsSync(path)) {
    const { privateKey } = generateKeyPairSync('ed25519')
    writeFileSync(path, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 })
  }
  try {
    return createPrivateKey(readFileSync(path))
  } catch (cause) {
    throw new Error(`${path} holds no private key. Restore it, or delete it for a new one.`, {
      cause,
    })
  }
}
