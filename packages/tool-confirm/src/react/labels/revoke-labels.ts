/** The text of a rule's Revoke button, on a card and in the rules panel. */
export const revokeLabels = {
  revoke: 'Revoke',
  revoked: 'Revoked',
  revokeFailed: 'Not revoked. {error}',
}
