import { type ImportFile, int } from '#importer';

export const valueTypes: ImportFile['valueTypes'] = {
  RectOffset: { left: int(), right: int(), top: int(), bottom: int() },
};
