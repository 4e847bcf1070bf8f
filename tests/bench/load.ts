// A load generator on bare sockets: it shares the cores with the server, and an HTTP client
// library would cost as much per request as the handler being measured.
import { connect } from 'node:net';
import { url } from '../support/product.ts';

const CONNECTIONS = 32;

export function rawRequest(method, path, token = undefined, body = undefined) {
  const json = body ? JSON.stringify(body) : '';
  const head = [
    `${method} ${path} HTTP/1.1`,
    `host: ${new URL(url).host}`,
    token && `authorization: Bearer ${token}`,
    json && `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`,
  ];
  return `${head.filter(Boolean).join('\r\n')}\r\n\r\n${json}`;
}

function isWhole(response) {
  const bodyAt = response.indexOf('\r\n\r\n') + 4;
  const length = /content-length: (\d+)/i.exec(response.slice(0, bodyAt))?.[1];
  return length ? response.length >= bodyAt + Number(length) : response.endsWith('\r\n0\r\n\r\n');
}

/** Requests a second over 32 connections. Any answer but a success ends the benchmark. */
export async function throughput(seconds, nextRequest) {
  const { hostname, port } = new URL(url);
  const start = performance.now();
  let sent = 0;
  const loop = () =>
    new Promise((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true });
      let response = '';
      socket.setEncoding('latin1').on('error', reject).on('close', resolve);
      socket.on('data', (chunk) => {
        if (!isWhole((response += chunk))) return;
        if (!response.startsWith('HTTP/1.1 20')) socket.destroy(new Error(response));
        else if (performance.now() - start > seconds * 1000) socket.end();
        else socket.write(nextRequest(sent++));
        response = '';
      });
      socket.write(nextRequest(sent++));
    });
  await Promise.all(Array.from({ length: CONNECTIONS }, loop));
  return sent / ((performance.now() - start) / 1000);
}
