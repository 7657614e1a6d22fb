/** The text of `PendingApprovals` and `useWaitingAlert`. */
export const waitingLabels = {
  jump: 'Review',
  dismiss: 'Dismiss',
  moreCalls: 'Show more ({count} not shown)',
  titlePrefix: '({count}) ',
}
