// One chunk for both: each further chunk splits the code that it shares with the first load.
export { EditForm } from '../editor/edit-form.tsx'
export { PickerForm } from '../picker/picker-form.tsx'
