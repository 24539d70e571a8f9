// Works out the type of a command's values from its TypeScript definition.
import type { Argument, Arguments, Values } from "./types.ts";

type Choice<D> = D extends { values: readonly (infer Option)[] } ? Option : never;

type ValueOf<D extends Argument> = {
  string: string;
  number: number;
  boolean: boolean;
  enum: Choice<D>;
  "multi-enum": Choice<D>[];
  "string-list": string[];
  "key-value": Record<string, string>;
}[D["type"]];

/** `registry` of `registry.url`. */
type Head<Name> = Name extends `${infer First}.${string}` ? First : Name;

/** The arguments under one head, without it. */
type Group<A, Key> = {
  [Name in keyof A as Name extends `${Key & string}.${infer Tail}` ? Tail : never]: A[Name];
};

type AlwaysSet<A> = {
  [Name in keyof A]: A[Name] extends { required: true } | { default: unknown } ? Head<Name> : never;
}[keyof A];

type At<A, Key> = Key extends keyof A ? ValueOf<Extract<A[Key], Argument>> : Nested<Group<A, Key>>;

type Nested<A> = { [Key in AlwaysSet<A> & string]: At<A, Key> } & {
  [Key in Exclude<Head<keyof A>, AlwaysSet<A>> & string]?: At<A, Key>;
};

export type ValuesOf<A extends Arguments> = string extends keyof A ? Values : Nested<A>;
