// Runs a page's shell blocks in one Bash, as a reader would type them, in folders of its own.

import assert from 'node:assert/strict';
import {execFile, spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {promisify} from 'node:util';

import {freePort} from '../mcp/remote_rig.mjs';
import {playscope} from '../mcp/sandbox.mjs';

import {markOf, pageAt, root} from './pages.mjs';

const kLimitMs = 240_000;

const squeezed = line => line.trim().replaceAll(/\s+/g, ' ');

/** `playscope` indents its JSON only at a terminal, where the reader is. So such a line counts in both forms. */
function formsOf(line) {
    try {
        return [ line, ...JSON.stringify(JSON.parse(line), null, 2).split('\n') ];
    } catch {
        return [ line ];
    }
}

/** Each shown line must be a whole line of the output, in this order. `…` stands for any text. */
export function assertShown(shown, output, place) {
    let rest = output.split('\n').flatMap(formsOf).map(squeezed);
    for (const line of shown.trim().split('\n').map(squeezed)) {
        const parts = line.split('…').map(part => part.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
        const pattern = new RegExp(`^${parts.join('.*')}$`);
        const at = rest.findIndex(each => pattern.test(each));
        assert.ok(at >= 0, `${place}: the page shows\n${line}\nand the output was\n${output}`);
        rest = rest.slice(at + 1);
    }
}

function shellOf(block) {
    const replacement = markOf(block, /^replace (\S+) with (\S+)$/);
    const code = replacement ? block.code.replaceAll(replacement[1], () => replacement[2]) : block.code;
    return code
        .replaceAll(/^run_block (\S+) (\d+)$/gm, (_, path, number) => stepsOf(pageAt(`docs/${path}`))[number - 1].code)
        // The tests have no display.
        .replaceAll('playscope-demo &', 'playscope-demo --headless &');
}

/** What there is to run, each with the status and the output that the page promises. */
function stepsOf(page) {
    const steps = [];
    for (const [index, block] of page.blocks.entries()) {
        const before = page.blocks[index - 1];
        if (markOf(block, /^(not run|not checked), /))
            continue;
        if (block.language === 'sh' || block.language === 'hidden')
            steps.push({...block, status : Number(markOf(block, /^exits (\d+)$/)?.[1] ?? 0)});
        else if (block.language === 'text' && !block.followsProse && before.place === steps.at(-1)?.place)
            steps.at(-1).shown = block.code;
        else
            assert.fail(`${block.place}: this is neither a command nor the output of one. Mark it.`);
    }
    return steps;
}

function scriptOf(steps, folder) {
    const lines = [ `source '${root}/tests/manual/prelude.sh'` ];
    for (const [index, step] of steps.entries()) {
        const code = shellOf(step).trimEnd();
        // Only a block's last command may fail.
        const checked = step.status === 0 ? code : `${code} && status=0 || status=$?\nexpect_status ${step.status}`;
        lines.push(`{\n${checked}\n} >'${folder}/${index}.out' 2>&1`, `touch '${folder}/${index}.done'`);
    }
    return lines.join('\n');
}

/** The page may have moved to a home of its own; the prelude notes the last one. */
async function cleanUp(shell, folder, env) {
    try {
        process.kill(-shell.pid, 'SIGKILL');
    } catch (error) {
        assert.equal(error.code, 'ESRCH');
    }
    const lastHome = existsSync(join(folder, 'last-home')) ? readFileSync(join(folder, 'last-home'), 'utf8') : '';
    for (const PLAYSCOPE_HOME of new Set([ env.PLAYSCOPE_HOME, lastHome || env.PLAYSCOPE_HOME ]))
        await promisify(execFile)(playscope, [ 'stop' ], {env : {...env, PLAYSCOPE_HOME}});
    rmSync(folder, {recursive : true, maxRetries : 5});
}

export async function walkThrough(page) {
    const steps = stepsOf(page);
    assert.ok(steps.length > 0, `${page.path} has nothing to run`);
    const folder = mkdtempSync(join(tmpdir(), 'playscope-manual-'));
    const home = join(folder, 'reader');
    mkdirSync(home);
    writeFileSync(join(folder, 'page.sh'), scriptOf(steps, folder));
    // Nothing else is inherited, so that no variable leads `client setup` to a real client's file.
    const env = {
        PATH : [ dirname(playscope), dirname(process.execPath), process.env.PATH ].join(':'),
        HOME : home,
        TMPDIR : folder,
        LANG : 'C.UTF-8',
        PLAYSCOPE_HOME : join(folder, 'home'),
        PLAYSCOPE_ADB : 'off',
        PLAYSCOPE_USBMUXD : 'off',
        ...Object.fromEntries(Object.entries(process.env).filter(([ name ]) => name.endsWith('SAN_OPTIONS'))),
        free_port : String(await freePort()),
    };
    const shell =
        spawn('bash', [ join(folder, 'page.sh') ],
              {cwd : home, env, detached : true, stdio : [ 'ignore', 'inherit', 'inherit' ], timeout : kLimitMs});
    try {
        await once(shell, 'exit');
        for (const [index, step] of steps.entries()) {
            const output = readFileSync(join(folder, `${index}.out`), 'utf8');
            assert.ok(existsSync(join(folder, `${index}.done`)), `${step.place}: this block failed:\n${output}`);
            if (step.shown)
                assertShown(step.shown, output, step.place);
        }
    } finally {
        await cleanUp(shell, folder, env);
    }
}
