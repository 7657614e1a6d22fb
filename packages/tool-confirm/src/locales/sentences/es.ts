import type { Sentence } from '../../react/labels/sentences.ts'

/** The fixed sentences in Spanish. Model-translated, and not checked by a native speaker. */
export const sentences: Record<Sentence, string> = {
  "The server's policy denies this tool.": 'La directiva del servidor prohíbe esta herramienta.',
  "The server's policy denies this call.": 'La directiva del servidor prohíbe esta llamada.',
  'The server\'s policy denies calls that match "{pattern}".':
    'La directiva del servidor prohíbe las llamadas que coinciden con «{pattern}».',
  'The review denied it.': 'La revisión la denegó.',
  'The review failed:': 'La revisión falló:',
  'This tool is hidden in this run.': 'Esta herramienta está oculta en esta ejecución.',
  'It needs approval, and this run has no approver.':
    'Necesita aprobación, y en esta ejecución nadie puede darla.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Necesita aprobación, pero procede de otra herramienta, donde no se puede preguntar a nadie.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Esta misma llamada ya se denegó {times} veces.',
  'The user has blocked this tool for this session, so it did not run.':
    'Esta herramienta está bloqueada en este chat, así que no se ejecutó.',
  "The user's rules kept changing while it was being checked.":
    'Las reglas no dejaron de cambiar durante la comprobación.',
  'Too many calls are waiting:': 'Hay demasiadas llamadas en espera:',
  'The calls that are waiting are too large together:':
    'Las llamadas en espera son demasiado grandes en conjunto:',
  'The arguments are larger than {limit}.': 'Los argumentos superan {limit}.',
  'The arguments nest deeper than {limit}.': 'El anidamiento de los argumentos supera {limit}.',
  'The arguments hold more objects and arrays than {limit}.':
    'Los argumentos tienen más objetos y matrices que {limit}.',
  'It was allowed, but was not used in time.': 'Se permitió, pero no se usó a tiempo.',
  'It was not answered.': 'No se respondió.',
  "This tool now needs a second person's approval.":
    'Esta herramienta ahora necesita la aprobación de otra persona.',
  'This tool now needs approval for every call.':
    'Esta herramienta ahora necesita aprobación en cada llamada.',
  'This call now needs approval.': 'Esta llamada ahora necesita aprobación.',
  'The rule that allowed it was revoked.': 'Se revocó la regla que la permitía.',
  'The server process that was waiting for this call is gone.':
    'El proceso del servidor que esperaba esta llamada ya no existe.',
  'The server has no record of this approval.':
    'El servidor no tiene constancia de esta aprobación.',
  'The store lost its record.': 'El almacén perdió su registro.',
  'The approval store failed:': 'El almacén de aprobaciones falló:',
  'The request could not be shown:': 'No se pudo mostrar la solicitud:',
  'The call was refused, so the tool did not run.':
    'La llamada se rechazó, así que la herramienta no se ejecutó.',
  'The call was cancelled, so the tool did not run.':
    'La llamada se canceló, así que la herramienta no se ejecutó.',
  'The approval expired, so the tool did not run.':
    'La aprobación caducó, así que la herramienta no se ejecutó.',
  'You are not signed in.': 'No has iniciado sesión.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Solo otra persona, con el rol {roles}, puede permitir esta llamada.',
  'This call cannot be remembered. Use allow_once.':
    'Esta llamada no se puede recordar. Permítela una sola vez.',
  'This chat has moved on. Reload it.': 'Este chat ha avanzado. Vuelve a cargarlo.',
  'The answer is for another tool or other arguments than the approval.':
    'La respuesta es para otra herramienta u otros argumentos que la solicitud.',
  'The reason is longer than {limit}.': 'El motivo supera {limit}.',
  'The body is larger than {limit} allows.': 'La respuesta es mayor de lo que permite {limit}.',
  'The edited arguments are not valid:': 'Los argumentos editados no son válidos:',
  'validate refused them': 'la aplicación no los acepta.',
  'The edited arguments were refused.': 'Los argumentos editados se rechazaron.',
  'The review denied them.': 'La revisión los denegó.',
  "They would need a second person's approval.": 'Necesitarían la aprobación de otra persona.',
  'A second person decides a call as it is.': 'Otra persona decide sobre la llamada tal como está.',
  'No reply': 'Sin respuesta',
  'Malformed reply to GET {detail}.': 'La respuesta del servidor no tiene la forma esperada.',
  'The turn was stopped.': 'El turno se detuvo.',
  'The thread has moved on.': 'El chat ha avanzado.',
  'The thread is busy.': 'El chat está ocupado.',
  'The resumed run did not finish.': 'La ejecución reanudada no terminó.',
  'Two calls in this message share one id.': 'Dos llamadas de este mensaje tienen el mismo id.',
  'Nothing was sent: {tool} needs an answer.': 'No se envió nada: {tool} necesita una respuesta.',
  'The edit was not sent: {path} must be of type {type}.':
    'La edición no se envió: {path} debe ser de tipo {type}.',
  'The edit was not sent: {path} must have "{name}".':
    'La edición no se envió: {path} debe tener «{name}».',
  'The edit was not sent: {path} must be one of {values}.':
    'La edición no se envió: {path} debe ser uno de {values}.',
  'The edit was not sent: {path} is not an argument of this tool.':
    'La edición no se envió: {path} no es un argumento de esta herramienta.',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex no indicó qué cambiaría, así que no se puede permitir.',
  'The decision is unknown, or is not one that this request offers.':
    'La decisión es desconocida, o esta solicitud no la ofrece.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Las reglas de «{key}» no se pueden leer. Se ignoran y quedan sin cambios.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'No se pudo guardar una regla, que terminará al recargar.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'No se pudo quitar una regla, que volverá al recargar.',
}
