import { arrayOf, event, type ImportFile, int } from '#importer';

export const additions: ImportFile['additions'] = {
  EventTrigger: { triggers: arrayOf({ kind: 'builtIn', name: 'EventTrigger.Entry' }, 'm_Delegates', 'delegates') },
};

export const valueTypes: ImportFile['valueTypes'] = {
  'EventTrigger.Entry': { eventID: int(), callback: event(['BaseEventData']) },
};
