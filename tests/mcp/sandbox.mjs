import {StreamableHTTPClientTransport} from '@modelcontextprotocol/client';
import {StdioClientTransport} from '@modelcontextprotocol/client/stdio';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

const programs = join(process.env.PLAYSCOPE_TEST_PREFIX ?? 'build/release', 'bin');
export const playscope = resolve(programs, 'playscope');

/** A Playscope home of a test's own, with the demo game running in it. */
export class Sandbox {
    home = mkdtempSync(join(tmpdir(), 'playscope-mcp-'));
    env = {...process.env, PLAYSCOPE_HOME: this.home, PLAYSCOPE_ADB: 'off', PLAYSCOPE_USBMUXD: 'off'};
    #game;

    /** Returns what `playscope` printed. */
    run(...words) { return execFileSync(playscope, words, {env : this.env, encoding : 'utf8'}).trim(); }

    url() { return new URL(JSON.parse(this.run('status', '--json')).url); }

    /** `Transport` is for the first generation of the SDK, which has classes of its own. */
    overHttp(token, query = '', Transport = StreamableHTTPClientTransport) {
        return new Transport(new URL(query, this.url()),
                             {requestInit : {headers : {Authorization : `Bearer ${token}`}}});
    }

    overStdio(...options) {
        return new StdioClientTransport({command : playscope, args : [ 'stdio', ...options ], env : this.env});
    }

    /** Returns the demo's target once it is ready. */
    async launchDemo(...options) {
        this.#game = spawn(playscope, [ 'launch', '--', join(programs, 'playscope-demo'), '--headless', ...options ],
                           {env : this.env, stdio : [ 'ignore', 'ignore', 'inherit' ]});
        for (const deadline = Date.now() + 30_000; Date.now() < deadline && this.#game.exitCode === null;) {
            const ready = JSON.parse(this.run('targets', '--json')).find(target => target.state === 'ready');
            if (ready)
                return ready;
            await sleep(50);
        }
        throw new Error('The demo did not become ready.');
    }

    async close() {
        if (this.#game?.kill('SIGKILL'))
            await once(this.#game, 'exit');
        this.run('stop');
        rmSync(this.home, {recursive : true});
    }
}
