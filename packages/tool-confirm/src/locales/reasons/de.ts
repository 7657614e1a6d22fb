import type { ReasonCode } from '../../core/reasons.ts'

/** Each reason in German. Model-translated, and not checked by a native speaker. */
export const reasons: Record<ReasonCode, string> = {
  "The server's policy denies this tool.": 'Diese App erlaubt dieses Tool nicht.',
  "The server's policy denies this call.": 'Diese App erlaubt diesen Aufruf nicht.',
  'The server\'s policy denies calls that match "{pattern}".':
    'Diese App erlaubt keine Aufrufe wie „{pattern}“.',
  'The review denied it.': 'Die App hat diesen Aufruf geprüft und abgelehnt.',
  'The review failed:': 'Die App konnte das nicht prüfen und hat es sicherheitshalber abgelehnt.',
  'This tool is hidden in this run.': 'Dieses Tool ist hier nicht verfügbar.',
  'It needs approval, and this run has no approver.':
    'Der Aufruf braucht eine Freigabe, aber hier kann niemand gefragt werden.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Der Aufruf braucht eine Freigabe, kommt aber aus einem anderen Tool, in dem niemand gefragt werden kann.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Derselbe Aufruf wurde schon {times}-mal abgelehnt.',
  'The user has blocked this tool for this session, so it did not run.':
    'Dieses Tool ist in diesem Chat blockiert und wurde nicht ausgeführt.',
  "The user's rules kept changing while it was being checked.":
    'Die Regeln haben sich während der Prüfung immer wieder geändert.',
  'Too many calls are waiting:': 'Zu viele Aufrufe warten. Beantworten Sie zuerst einige davon.',
  'The calls that are waiting are too large together:':
    'Die wartenden Aufrufe sind zusammen zu groß. Beantworten Sie zuerst einige davon.',
  'The arguments are larger than {limit}.': 'Dieser Aufruf ist zu groß.',
  'The arguments nest deeper than {limit}.': 'Dieser Aufruf ist zu kompliziert für eine Prüfung.',
  'The arguments hold more objects and arrays than {limit}.':
    'Dieser Aufruf hat zu viele Teile für eine Prüfung.',
  'It was allowed, but was not used in time.': 'Die Freigabe wurde nicht rechtzeitig genutzt.',
  'It was not answered.': 'Es kam keine Antwort.',
  "This tool now needs a second person's approval.":
    'Dieses Tool braucht jetzt die Freigabe einer zweiten Person.',
  'This tool now needs approval for every call.':
    'Dieses Tool braucht jetzt für jeden Aufruf eine Freigabe.',
  'This call now needs approval.': 'Dieser Aufruf braucht jetzt eine Freigabe.',
  'The rule that allowed it was revoked.':
    'Die Regel, die den Aufruf erlaubt hatte, wurde widerrufen.',
  'The server process that was waiting for this call is gone.':
    'Der Server wurde neu gestartet oder ist ausgefallen, während der Aufruf wartete.',
  'The server has no record of this approval.': 'Der Server kennt diese Freigabe nicht.',
  'The store lost its record.': 'Der Server hat den Eintrag zu diesem Aufruf verloren.',
  'The approval store failed:': 'Der Server konnte nicht auf seine Daten zugreifen.',
  'The request could not be shown:': 'Die Anfrage konnte nicht angezeigt werden:',
  'The call was refused, so the tool did not run.':
    'Der Aufruf wurde abgewiesen, daher wurde das Tool nicht ausgeführt.',
  'The call was cancelled, so the tool did not run.':
    'Der Aufruf wurde abgebrochen, daher wurde das Tool nicht ausgeführt.',
  'The approval expired, so the tool did not run.':
    'Die Freigabe ist abgelaufen, daher wurde das Tool nicht ausgeführt.',
  'It has not been approved yet.': 'Die Freigabe steht noch aus.',
  'The call is not valid.': 'Die App konnte diesen Aufruf nicht verstehen.',
  'The tool is no longer available, so it did not run.':
    'Das Tool ist nicht mehr verfügbar und wurde deshalb nicht ausgeführt.',
  'The turn was stopped.': 'Die Antwort wurde gestoppt.',
  'The turn ended first.': 'Die Antwort war schon vorher zu Ende.',
  'The connection to the chat was closed.': 'Die Verbindung zum Chat wurde getrennt.',
  'The server is shutting down.': 'Der Server wurde gerade heruntergefahren.',
  'The agent withdrew this call.': 'Der Agent hat diesen Aufruf zurückgezogen.',
  'It was withdrawn.': 'Der Aufruf wurde zurückgezogen.',
  'Who must approve it changed while it waited. Ask again.':
    'Während der Aufruf wartete, hat sich geändert, wer ihn freigeben muss. Fragen Sie erneut an.',
  'A newer message took its place.': 'Eine neuere Nachricht ist an seine Stelle getreten.',
  'The tool failed.': 'Das Tool ist fehlgeschlagen.',
  'Something went wrong on the server.': 'Auf dem Server ist etwas schiefgegangen.',
  'The tool ran, but its result cannot be shown.':
    'Das Tool wurde ausgeführt, aber sein Ergebnis lässt sich nicht anzeigen.',
  'You are not signed in.': 'Sie sind nicht angemeldet.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Nur eine andere Person mit der Rolle {roles} kann diesen Aufruf erlauben.',
  'This call cannot be remembered. Use allow_once.':
    'Für diesen Aufruf lässt sich keine Regel speichern. Erlauben Sie ihn einmalig.',
  'The rule that allowed it is used up.':
    'Die Regel, die den Aufruf erlaubt hat, ist aufgebraucht.',
  'This answer takes no reach and no times.':
    'Diese Antwort lässt sich nicht mit einem Umfang oder einer Anzahl speichern.',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    'Es ist unklar, wofür die Regel gelten soll.',
  'This call has no argument "{name}".': 'Dieser Aufruf enthält nichts mit dem Namen „{name}“.',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '„{name}“ kann diese Grenze nicht haben. Eine Grenze gilt für eine Zahl und ist mindestens 0.',
  'This app does not let a rule for this tool reach that far.':
    'Diese App lässt für dieses Tool keine so weite Regel zu.',
  'times must be a whole number from 1 to {max}.':
    'Die Anzahl muss eine ganze Zahl von 1 bis {max} sein.',
  'This chat has moved on. Reload it.': 'Dieser Chat ist inzwischen weiter. Laden Sie ihn neu.',
  'The answer is for another tool or other arguments than the approval.':
    'Ihre Antwort passt nicht zu dem Aufruf, der wartet.',
  'The reason is longer than {limit}.':
    'Ihr Grund ist zu lang. Verwenden Sie höchstens {limit} Zeichen.',
  'The body is larger than {limit} allows.': 'Ihre Antwort ist zu groß zum Senden.',
  'The edited arguments are not valid:': 'Ihre Änderungen sind ungültig:',
  'validate refused them': 'Die App nimmt Ihre Änderungen nicht an.',
  'The edited arguments were refused.': 'Ihre Änderungen wurden nicht angenommen.',
  'The review denied them.': 'Die App hat Ihre Änderungen geprüft und abgelehnt.',
  "They would need a second person's approval.":
    'Mit Ihren Änderungen wäre die Freigabe einer zweiten Person nötig.',
  'A second person decides a call as it is.':
    'Eine zweite Person entscheidet nur über den unveränderten Aufruf.',
  'This needs a value.': 'Hier fehlt ein Wert.',
  'The tool does not take this argument.': 'Das Tool kennt diese Angabe nicht.',
  'The tool does not take this value.': 'Das Tool nimmt diesen Wert nicht an.',
  'This must be one of {values}.': 'Erlaubt sind nur {values}.',
  'This must be at least {limit}.': 'Der Wert muss mindestens {limit} sein.',
  'This must be more than {limit}.': 'Der Wert muss größer als {limit} sein.',
  'This must be at most {limit}.': 'Der Wert darf höchstens {limit} sein.',
  'This is too short.': 'Das ist zu kurz.',
  'This is too long.': 'Das ist zu lang.',
  'This call cannot be edited.': 'Dieser Aufruf lässt sich nicht bearbeiten.',
  'The request is not valid.': 'Der Server hat die Anfrage dieser App nicht verstanden.',
  'No reply': 'Es kam keine Antwort.',
  'Malformed reply to GET {detail}.': 'Die Antwort des Servers hat nicht die erwartete Form.',
  'The thread has moved on.': 'Der Chat ist inzwischen weiter.',
  'The thread is busy.': 'Der Chat ist gerade beschäftigt.',
  'This chat cannot withdraw an earlier request, so it still waits.':
    'Dieser Chat kann eine frühere Anfrage nicht zurückziehen. Sie wartet weiter.',
  'The resumed run did not finish.': 'Die Antwort ist vorzeitig abgebrochen.',
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.':
    'Ein „Erlauben“ hat den Server vielleicht schon erreicht. Eine weitere Antwort könnte ein Tool zweimal ausführen, deshalb wird keine gesendet. Wenn dieser Chat nicht weitergeht, beginnen Sie einen neuen.',
  'Two calls in this message share one id.':
    'Zwei Aufrufe in dieser Nachricht lassen sich nicht unterscheiden.',
  'Nothing was sent: {tool} needs an answer.':
    'Nichts wurde gesendet: {tool} braucht eine Antwort.',
  'The edit was not sent: {path} must be of type {type}.':
    'Die Änderung wurde nicht gesendet: {path} muss den Typ {type} haben.',
  'The edit was not sent: {path} must have "{name}".':
    'Die Änderung wurde nicht gesendet: In {path} fehlt „{name}“.',
  'The edit was not sent: {path} must be one of {values}.':
    'Die Änderung wurde nicht gesendet: {path} muss einer der Werte {values} sein.',
  'The edit was not sent: {path} is not an argument of this tool.':
    'Die Änderung wurde nicht gesendet: {path} ist kein Argument dieses Tools.',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex hat nicht angegeben, was es ändern würde. Deshalb lässt sich das nicht erlauben.',
  'This app cannot answer this request, only turn it down:':
    'Diese App kann diese Anfrage nicht beantworten, nur ablehnen:',
  'The decision is unknown, or is not one that this request offers.':
    'Diese Antwort ist bei diesem Aufruf nicht möglich.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Die in diesem Browser gespeicherten Regeln lassen sich nicht lesen. Sie gelten nicht und bleiben unverändert.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'Eine Regel ließ sich nicht speichern und endet beim Neuladen.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'Eine Regel ließ sich nicht entfernen und gilt nach dem Neuladen wieder.',
}
