import {Client, StreamableHTTPClientTransport} from '@modelcontextprotocol/client';
import {StdioClientTransport} from '@modelcontextprotocol/client/stdio';
import assert from 'node:assert/strict';
import {after, before, describe, it} from 'node:test';

import {playscope, Sandbox} from './sandbox.mjs';

const sandbox = new Sandbox();
let game;
let nextSpeed = 4.25;

function overHttp(token) {
    const url = new URL(JSON.parse(sandbox.run('status', '--json')).url);
    return new StreamableHTTPClientTransport(url, {requestInit : {headers : {Authorization : `Bearer ${token}`}}});
}

const transports = {
    http : name => overHttp(sandbox.run('token', 'create', name, '--allow', 'writes')),
    stdio : () => new StdioClientTransport({command : playscope, args : [ 'stdio' ], env : sandbox.env}),
};

/** The client checks each result against the tool's output schema. */
async function succeed(client, name, args = {}) {
    const result = await client.callTool({name, arguments : args});
    assert.ok(!result.isError, result.content[0].text);
    assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    return result.structuredContent;
}

async function failWith(code, client, name, args) {
    const result = await client.callTool({name, arguments : args});
    assert.equal(result.isError, true);
    assert.equal(result.content[0].text.split(':')[0], code);
}

async function inspectAndEdit(origin, mode, revision) {
    const name = `${origin}-${mode}`;
    const client = new Client({name, version : '1'}, {versionNegotiation : {mode}});
    const faults = [];
    client.onerror = error => faults.push(error);
    await client.connect(transports[origin](name));
    try {
        assert.equal(client.getNegotiatedProtocolVersion(), revision);
        assert.ok((await client.listTools()).tools.some(tool => tool.name === 'write_member'));
        assert.deepEqual((await succeed(client, 'list_targets')).targets.map(target => target.id), [ game.id ]);
        assert.equal((await succeed(client, 'runtime_status')).backend, 'mono');

        const {matches} = await succeed(client, 'hierarchy_search', {query : 'Player'});
        const {reference} = matches.find(match => match.name === 'Player');
        assert.equal((await succeed(client, 'inspect_game_object', {reference})).tag, 'Player');
        const {components} = await succeed(client, 'list_components', {reference});
        const controller = components.find(each => each.class === 'PlayerController').component_reference;
        const {fields} = await succeed(client, 'inspect_managed_object', {reference : controller});
        const speed = fields.find(field => field.name === 'moveSpeed').value;

        const read = async () =>
            (await succeed(client, 'read_member', {component_reference : controller, member : 'moveSpeed'})).value;
        const write = {reference : controller, member : 'moveSpeed', value : nextSpeed++};
        sandbox.run('permissions', 'preset', 'default');
        await failWith('write_permission_required', client, 'write_member', write);
        sandbox.run('permissions', 'set', 'writes=allow');
        await failWith('invalid_arguments', client, 'write_member', {...write, colour : 'red'});
        await assert.rejects(client.callTool({name : 'fly', arguments : {}}), {code : -32602});
        assert.equal(await read(), speed);

        assert.equal((await succeed(client, 'write_member', write)).value.value, write.value);
        assert.equal(await read(), write.value);

        const {events} = await succeed(client, 'get_activity_log', {limit : 500});
        assert.ok(events.some(event => event.client === name && event.operation === 'write_member'));
        const writes = JSON.parse(sandbox.run('audit', '--json'))
                           .filter(entry => entry.client === name && entry.operation === 'write_member');
        assert.deepEqual(writes.map(entry => `${entry.origin} ${entry.outcome}`),
                         [ 'write_permission_required', 'invalid_arguments', 'ok' ].map(end => `${origin} ${end}`));
        assert.deepEqual(faults, []);
    } finally {
        await client.close();
    }
}

describe('the official client', () => {
    before(async () => { game = await sandbox.launchDemo(); });
    after(() => sandbox.close());

    for (const origin of Object.keys(transports)) {
        // With 'auto' the client probes, and must find the newer revision by itself.
        for (const [mode, revision] of Object.entries({legacy : '2025-11-25', auto : '2026-07-28'}))
            it(`inspects and edits the demo over ${origin} in ${revision}`,
                () => inspectAndEdit(origin, mode, revision));
    }

    it('is turned away with a wrong token', async () => {
        const client = new Client({name : 'stranger', version : '1'});
        await assert.rejects(client.connect(overHttp('pst_wrong')), /token is unknown|401|Unauthorized/);
    });
});
