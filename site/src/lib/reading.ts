/** Something that a person typed, in its standard spelling, or else a sentence that says what is wrong with it. */
export interface Reading {
  readonly value?: string;
  readonly fault?: string;
}
