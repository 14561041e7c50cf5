export { ChipSet, Chips } from './chips';
export { Choice, Choices, Optional, Toggle } from './choices';
export { Entries } from './entries';
export { Columns, Divider, Group } from './group';
export { ImageDrop, Thumbnail } from './image';
export { Fold, type ItemKind, type ItemProps, Items, indexOf } from './items';
export { AddButton, ProblemNote, RowControls, useAdd } from './list-controls';
export { Permissions, Rows } from './rows';
export { Id, Numeric, Text } from './text';
export {
  asSentence,
  asWritten,
  type FieldProps,
  optionsOf,
  useField,
  useIds,
  useLength,
  useValue,
} from './use-field';
export { useFactors, useHasCells, When } from './when';
