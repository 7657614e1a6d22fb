/**
 * A UUID to keep in memory. Node builds one from pieces that together take some 450 bytes, and
 * `toLowerCase` joins them into one string of 56.
 */
export function newId(): string {
  return crypto.randomUUID().toLowerCase()
}
