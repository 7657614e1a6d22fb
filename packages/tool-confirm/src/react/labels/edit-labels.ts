/** The text that only an open edit shows, in English. It loads with the editor. */
export const editLabels = {
  allowEdited: 'Allow with these changes',
  addItem: 'Add a row',
  addField: 'Add a field',
  fillIn: 'Fill in',
  removeValue: 'Remove',
  argumentsJson: 'Arguments, as JSON',
  editAsJson: 'Edit as JSON',
  editAsFields: 'Edit as fields',
  valueMissing: 'Fill this in.',
  notANumber: 'Enter a number, such as 1200 or 12.5.',
  noSuchTime: 'This time does not exist in your time zone.',
  invalidJson: 'This is not valid JSON: {error}',
  numberTooLong: 'The number {number} is too long to be sent exactly.',
}
