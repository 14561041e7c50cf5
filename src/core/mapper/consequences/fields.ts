import type { Reading } from '../reading';

/** A shared code host, as opposed to a repository on the user's own disk. */
export function onCodeHost(tool: Reading): boolean {
  if (
    tool.takes(/^(?:repo(?:sitory)?_path|working_dir|cwd|directory)$/) ||
    /\blocal (?:git )?repo/.test(tool.says)
  )
    return false;
  const namesRepository = tool.takes(/^(?:repo|repository)(?:_?(?:name|id|slug|url|owner))?$/) !== undefined;
  return (
    namesRepository ||
    /\b(?:repositor(?:y|ies)|repos?|(?:pull|merge) requests?|gists?|git[a-z]{2,})\b/.test(tool.says) ||
    tool.mentions('codeHost') >= 2
  );
}

export const onChain = (tool: Reading) =>
  tool.mentions('chain') >= 2 ||
  /\b(?:blockchain|on-?chain|erc-?\d+|nfts?|smart contracts?|mainnet|testnet|wallet|(?:token|contract) (?:address|balance)e?s?)\b/.test(
    tool.says,
  );

export const inTrading = (tool: Reading) =>
  tool.mentions('trading') >= 2 ||
  tool.takes(/^(?:side|symbol|ticker|pair|instrument(?:_id)?|time_in_force)$/) !== undefined;

export const inBookkeeping = (tool: Reading) =>
  tool.mentions('bookkeeping') >= 1 || /^(?:record|log|track)s?\b/.test(tool.says.trim());

export const AMOUNT = /(?:^|_)(?:amounts?|sats|lamports|wei|notional|stake)(?:_|$)/;

export const moneyAtHand = (tool: Reading) =>
  tool.takes(AMOUNT) !== undefined || tool.mentions('money') >= 2 || onChain(tool) || inTrading(tool);
