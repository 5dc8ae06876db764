export const HELP =
  `Usage: replay-arcade bot <arcade's address> [options] [-- <engine> [its arguments]]`;
