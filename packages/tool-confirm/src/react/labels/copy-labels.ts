/** The text of the Copy button, in the cards, the rich preview and the panels. */
export const copyLabels = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Not copied. Select the text instead.',
}
