// Sends a request through the proxy that the environment names. Loaded only when there is one.

import type { Agent } from "node:http";
import { BlockList, isIP } from "node:net";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import type { ProxySettings } from "../config";
import { ModelFailure } from "./errors";

const LOOPBACK = ["localhost", "127.0.0.0/8", "0.0.0.0", "::1", "::"];

/** Undefined when the request goes straight to the server. */
export function proxyAgent(
  url: string,
  proxy: ProxySettings,
  signal: AbortSignal,
): Agent | undefined {
  const server = new URL(url);
  if (isExempt(server, proxy.exempt)) return undefined;
  const address = proxy.url.includes("://") ? proxy.url : `http://${proxy.url}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new ModelFailure(
      `${proxy.variable} is not the address of an http or https proxy`,
      `write it like http://proxy.example:3128, or add ${server.hostname} to NO_PROXY`,
    );
  }
  // The signal also ends a connection to the proxy that is still waiting for its tunnel.
  return server.protocol === "https:"
    ? new HttpsProxyAgent(address, { signal })
    : new HttpProxyAgent(address, { signal });
}

/** Whether a server is on loopback, or on the list in `NO_PROXY`. */
export function isExempt({ hostname, port, protocol }: URL, list: string): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, "");
  const portInUse = port || (protocol === "https:" ? "443" : "80");
  return [...LOOPBACK, ...list.toLowerCase().split(/[\s,]+/)].some((entry) => {
    const [, pattern = entry, onlyPort] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (onlyPort && onlyPort !== portInUse) return false;
    if (pattern === "*") return true;
    return isIP(host) ? isInRange(host, pattern.replace(/[[\]]/g, "")) : isInDomain(host, pattern);
  });
}

function isInDomain(host: string, pattern: string): boolean {
  return `.${host}`.endsWith(`.${pattern.replace(/^\*?\.|\.$/g, "")}`);
}

/** `range` is one address, or a block such as `10.0.0.0/8`. */
function isInRange(host: string, range: string): boolean {
  const [address = "", prefix] = range.split("/");
  const width = isIP(address) === 4 ? 32 : 128;
  if (!isIP(address) || (prefix !== undefined && !(/^\d+$/.test(prefix) && +prefix <= width))) {
    return false;
  }
  const block = new BlockList();
  block.addSubnet(address, Number(prefix ?? width), familyOf(address));
  return block.check(host, familyOf(host));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}
