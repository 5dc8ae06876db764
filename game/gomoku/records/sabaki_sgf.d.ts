// The part of @sabaki/sgf that is used here. It has no types of its own.

export interface SgfNode {
  data: Partial<Record<string, string[]>>;
  children: SgfNode[];
}

declare const sgf: {
  parse(text: string): SgfNode[];
  stringify(games: SgfNode[]): string;
};
export default sgf;
