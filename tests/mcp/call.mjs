// call.mjs CONFIG TOOL [JSON]: makes one call through the server that a client's configuration names, and prints its
// result as `playscope call` does. Like most clients, it calls only a tool that is listed.

import {Client} from '@modelcontextprotocol/client';
import {StdioClientTransport} from '@modelcontextprotocol/client/stdio';
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

const [config, name, json = '{}'] = process.argv.slice(2);
const client = new Client({name : 'manual', version : '1'});
await client.connect(new StdioClientTransport(JSON.parse(readFileSync(config, 'utf8')).mcpServers.playscope));
try {
    assert.ok((await client.listTools()).tools.some(tool => tool.name === name), `${name} is not listed`);
    const result = await client.callTool({name, arguments : JSON.parse(json)});
    assert.ok(!result.isError, result.content[0].text);
    console.log(JSON.stringify(result.structuredContent, null, 2));
} finally {
    await client.close();
}
