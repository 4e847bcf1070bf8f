// Bundled apart and embedded as text, so that commands which run no agent never parse it.
export { client, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk/unstable';
